package dev.autoresearch.playbook;

import dev.autoresearch.agent.Reply;
import dev.autoresearch.agent.Request;
import dev.autoresearch.git.AgentTree;
import dev.autoresearch.git.Snapshot;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.Desk;
import dev.autoresearch.loop.FailureStops;
import dev.autoresearch.loop.RunLine;
import dev.autoresearch.loop.RunRecords;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.StopLimits.OnFailure;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.referee.Acceptance;
import dev.autoresearch.referee.Bench;
import dev.autoresearch.referee.Bounds;
import dev.autoresearch.referee.Candidate;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Step;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Verdict;
import dev.autoresearch.session.Halt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a playbook: an agent edits, the bench judges, and the journal gets a run line. That line carries the
 * attempt's key and notes, so no kill can separate a commit from what it was for.
 */
final class PlaybookRun {
    /** The workload of a session's config line. */
    static final String WORKLOAD = "playbook";

    private static final String KEY = "step";
    private static final String NAME_IT =
            "\n\nEnd with one line that sums up the whole change, in the imperative: it becomes the commit's subject.";

    /** {@code title} is the subject where the agent gives none. */
    record Job(String role, String prompt, @Nullable Integer maxTurns, String title) {}

    private final Stage stage;
    private final Context context;
    private final Desk desk;
    private final String key;
    private final IntSupplier problems;
    private final Bench bench;
    private final AgentTree tree;
    private final Stopwatch stopwatch;
    private final Map<String, String> notes = new LinkedHashMap<>();

    /**
     * Throws a {@link Halt} where a budget is spent.
     *
     * @param tree as an earlier attempt left it, or else for {@link #startFrom} to fill
     * @param problems counts what is left to do, as the journal's metric
     */
    PlaybookRun(Stage stage, String key, AgentTree tree, IntSupplier problems) {
        this.stage = stage;
        this.key = key;
        this.tree = tree;
        this.problems = problems;
        context = stage.context;
        desk = context.desk();
        context.requireNotPaused();
        desk.plan().budgets().exhaustedBy(desk.session().spending()).ifPresent(stop -> {
            throw new Halt(stop);
        });
        bench = context.bench();
        if (context.history().segment().isEmpty()) {
            recordBaseline();
        }
        int run = context.nextRun();
        stopwatch = new Stopwatch(step -> desk.session().record(new Event.Step(run, Ids.of(step))));
    }

    static String keyOf(Event.Run run) {
        return run.asi().getOrDefault(KEY, "");
    }

    /** The run that an attempt with this key has made already. */
    static Optional<Event.Run> earlier(Context context, String key) {
        return context.history().runs().stream()
                .filter(run -> keyOf(run).equals(key))
                .findFirst();
    }

    /** Fills the tree with the session's commit, and a discarded run's patch where the policy had nothing against it. */
    void startFrom(Event.@Nullable Run discarded) {
        tree.reset(context.tip());
        if (discarded != null && !Editor.brokeBounds(discarded)) {
            Path patch = desk.session().folder().patch(discarded.run());
            if (Files.exists(patch)) {
                tree.apply(Folders.read(patch));
            }
        }
    }

    Reply ask(String role, String prompt, @Nullable Integer maxTurns) {
        Request request = Request.toEdit(role, context.nextRun(), tree.root(), context.steering() + prompt);
        return stopwatch.time(
                Step.PROPOSE,
                () -> context.reply(context.agent(), maxTurns == null ? request : request.withMaxTurns(maxTurns)));
    }

    /** Adds to the run line. */
    void note(String name, String value) {
        notes.put(name, value);
    }

    Event.Run submit(String subject, Bounds bounds, Acceptance acceptance) {
        Snapshot snapshot;
        try {
            snapshot = stopwatch.time(Step.AUDIT, tree::snapshot);
        } catch (UserError unreadable) {
            return record(subject, Verdict.without(Outcome.UNAUDITABLE, String.valueOf(unreadable.getMessage())));
        }
        try (snapshot) {
            Candidate candidate = new Candidate(context.nextRun(), subject, snapshot, Map.of());
            return record(subject, bench.judge(candidate, bounds, acceptance, stage.script.name(), stopwatch));
        }
    }

    /** Has the agent make a change and name it. Half-done work may well pass the tests, so it is not judged. */
    Event.Run edit(Job job, Bounds bounds, Acceptance acceptance) {
        Reply reply = ask(job.role(), job.prompt() + Editor.rules(bounds) + NAME_IT, job.maxTurns());
        if (reply.status() == Reply.Status.CUT_SHORT) {
            return record(job.title(), Verdict.without(Outcome.TIMEOUT, reply.text()));
        }
        String subject = reply.text()
                .lines()
                .filter(line -> line.codePoints().anyMatch(Character::isLetter))
                .reduce((earlier, later) -> later)
                .orElse(job.title());
        return submit(subject, bounds, acceptance);
    }

    private Event.Run record(String subject, Verdict verdict) {
        if (verdict.commit() == null) {
            context.requireNotCutOff();
            desk.session().requireDiskSpace();
        }
        context.requireGitUntouched();
        Event.Run plain = RunRecords.of(context.history(), subject, verdict, stopwatch, desk.reporter());
        Map<String, String> asi = new LinkedHashMap<>(plain.asi());
        asi.put(KEY, key);
        if (verdict.broke(RuleId.SECRET)) {
            desk.reporter().forgetOutput();
        } else {
            notes.forEach((name, value) -> asi.put(name, desk.reporter().safe(value, Memo.LONGEST_FIELD)));
        }
        Event.Run run = line(plain.run(), plain.description(), asi, plain.outcome(), plain.reason(), verdict);
        Path patch = desk.session().folder().patch(run.run());
        Folders.delete(patch);
        if (!verdict.patch().isEmpty()) {
            Folders.write(patch, verdict.patch());
        }
        desk.session().record(run);
        context.say(RunLine.of(run, desk.plan().budgets().limits().maxRuns()));
        FailureStops.after(
                        run,
                        verdict,
                        OnFailure.DISCARD,
                        context.repository().root().relativize(patch))
                .ifPresent(stop -> {
                    throw new Halt(stop);
                });
        return run;
    }

    private void recordBaseline() {
        String base = context.tip();
        desk.session()
                .record(new Event.Config(
                        Event.Config.FORMAT, desk.plan().goal(), "problems", "", "lower", base, WORKLOAD));
        Verdict asItIs = new Verdict(Outcome.ACCEPTED, "", List.of(), "", null, base, null, null);
        desk.session().record(line(0, "Baseline", Map.of(), "baseline", "it is the user's commit", asItIs));
    }

    private Event.Run line(
            int run, String subject, Map<String, String> asi, String outcome, String reason, Verdict verdict) {
        return new Event.Run(
                run,
                RunRecords.abbreviated(verdict.commit() != null ? verdict.commit() : context.tip()),
                verdict.commit() == null ? 0 : problems.getAsInt(),
                Map.of(),
                verdict.outcome().status(),
                subject,
                0,
                asi,
                outcome,
                reason,
                List.of(),
                run == 0 ? Map.of() : stopwatch.seconds(),
                null,
                verdict.commit(),
                null,
                null,
                null);
    }
}
