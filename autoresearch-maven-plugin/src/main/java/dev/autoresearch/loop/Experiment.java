package dev.autoresearch.loop;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.git.AgentTree;
import dev.autoresearch.git.Snapshot;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.LateNotes;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.StopLimits.OnFailure;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.rules.Auditor;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.profile.Profile;
import dev.autoresearch.profile.Profiler;
import dev.autoresearch.referee.Candidate;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Referee;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Step;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Verdict;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.Session;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** A session with its baseline standing: it hands out a worktree, has what was done there judged, and records that. */
public final class Experiment implements AutoCloseable {
    final Plan plan;
    final Session session;
    final Workshop workshop;
    final Reporter reporter;
    final Referee referee;
    final Profiler profiler;
    final AgentTree agentTree;
    final HotspotLog hotspots;
    final RunHooks hooks;
    private final Desk desk;
    private final GitWatch gitWatch;

    Experiment(Desk desk) {
        this.desk = desk;
        plan = desk.plan();
        session = desk.session();
        workshop = desk.workshop();
        reporter = desk.reporter();
        referee = new Opening(plan, session, workshop, reporter).open();
        profiler = new Profiler(
                referee.scales()::record, workshop.sandbox().trees().resolve("profile"));
        List<String> hidden = referee.holdout()
                .map(holdout -> holdout.benchmark().sourcePaths(referee.incumbent()))
                .orElse(List.of());
        agentTree =
                new AgentTree(workshop.repository(), workshop.sandbox().trees().resolve("agent"), hidden);
        gitWatch = new GitWatch(workshop);
        hotspots = new HotspotLog(this);
        hooks = new RunHooks(this);
    }

    public Desk desk() {
        return desk;
    }

    /** Where the incumbent spends its time. */
    public Profile profile() {
        return profiler.profile(referee.incumbent());
    }

    public History history() {
        return session.history();
    }

    public Segment segment() {
        return history().segment().orElseThrow();
    }

    public int nextRun() {
        return history().nextRun();
    }

    /** Why no further run should start. */
    public Optional<Stop> stopCondition() {
        if (new StateFolder(workshop.repository().root()).isPaused()) {
            return Optional.of(StartGate.PAUSED);
        }
        return plan.budgets()
                .reachedBy(segment().best().metric(), direction())
                .or(() -> plan.budgets().exhaustedBy(history().spending()))
                .or(() -> Optional.of(plan.budgets().outOfTime(history().spending()))
                        .filter(stop -> mustSaveTimeForTheTotal()));
    }

    /** Begins a run: the worktree holds the incumbent's files and nothing else. */
    public Path freshWorktree() {
        prepare();
        hooks.before();
        agentTree.reset(segment().tip());
        return agentTree.root();
    }

    /** Does what should not wait for a candidate. */
    void prepare() {
        new Adequacy(this).checkThatTestsGuardTheHottestMethod();
        new Calibrator(plan, session, reporter).recalibrateIfNoisy(referee);
        hotspots.refresh();
        referee.tidy();
    }

    public Stopwatch stopwatch() {
        return stopwatch(nextRun());
    }

    Stopwatch stopwatch(int run) {
        return new Stopwatch(step -> session.record(new Event.Step(run, Ids.of(step))));
    }

    /** The session's next run. */
    Slot slot(Stopwatch stopwatch) {
        return new Slot(nextRun(), Foothold.of(history()), agentTree, stopwatch);
    }

    /** Judges the worktree as it is now. */
    public Verdict judge(String hypothesis, Stopwatch stopwatch) {
        return judge(slot(stopwatch), hypothesis);
    }

    Verdict judge(Slot slot, String hypothesis) {
        gitWatch.requireUntouched();
        if (!slot.standing().tip().equals(referee.incumbentCommit())) {
            slot.stopwatch().run(Step.BUILD, () -> standOn(slot.standing().tip()));
        }
        Snapshot snapshot;
        try {
            snapshot = slot.stopwatch().time(Step.AUDIT, slot.tree()::snapshot);
        } catch (UserError unreadable) {
            return Verdict.without(Outcome.UNAUDITABLE, String.valueOf(unreadable.getMessage()));
        }
        try (snapshot) {
            return referee.judge(
                    new Candidate(
                            slot.run(), hypothesis, snapshot, slot.standing().fingerprints()),
                    slot.stopwatch());
        }
    }

    void standOn(String commit) {
        try {
            referee.moveTo(commit);
        } catch (Rejection rejection) {
            throw Opening.halt(rejection, commit);
        }
    }

    Direction direction() {
        return referee.scales().benchmark().metric().direction();
    }

    /** What the policy would find in the worktree now. Nothing is built or recorded. */
    public List<Finding> audit() {
        try (Snapshot snapshot = agentTree.snapshot()) {
            return new Auditor(plan.policy()).audit(snapshot.change(""));
        }
    }

    /** Whether an agent may mend the candidate within its run. */
    public boolean isRepairable(Verdict verdict) {
        return switch (verdict.outcome()) {
            // The audit meets a syntax error before the compiler does.
            case BUILD_FAILED, UNAUDITABLE -> true;
            case TESTS_FAILED -> plan.budgets().limits().onFailure() == OnFailure.DISCARD;
            default -> false;
        };
    }

    /** Gives later briefs the notes of an agent that writes them after it has seen the verdict. */
    public void note(int run, String text) {
        session.record(new Event.Answer(LateNotes.keyOf(run), new JsonPrimitive(RunRecords.notes(text, reporter))));
    }

    Optional<String> notesOn(Event.Run run) {
        return history()
                .answer(LateNotes.keyOf(run.run()))
                .map(JsonElement::getAsString)
                .or(() -> Optional.ofNullable(run.asi().get(Event.Run.NOTES)));
    }

    /** Ends a run, and says whether its verdict ends the session too. */
    public Optional<Stop> record(String hypothesis, Verdict verdict, Stopwatch stopwatch) {
        return record(new Judged(slot(stopwatch), hypothesis, "", verdict));
    }

    Optional<Stop> record(Judged judged) {
        Verdict verdict = judged.verdict();
        if (verdict.commit() == null) {
            requireAFairLoss();
        }
        gitWatch.requireUntouched();
        if (verdict.broke(RuleId.SECRET)) {
            reporter.forgetOutput();
        }
        Slot slot = judged.slot();
        Event.Run run = RunRecords.of(
                slot.run(),
                slot.standing(),
                judged.hypothesis(),
                judged.notes(),
                verdict,
                slot.stopwatch().seconds(),
                history(),
                reporter);
        // A branch's keep may yet lose with its branch.
        record(run, run.fork() != null && run.kept() != null ? slot.patch() : verdict.patch());
        return FailureStops.after(
                run,
                verdict,
                plan.budgets().limits().onFailure(),
                relative(session.folder().patch(run.run())));
    }

    /** A failure that an interruption or a full disk may have caused is held against nobody. */
    void requireAFairLoss() {
        if (workshop.runner().isClosed()) {
            throw new CancellationException("What was cut short has no verdict");
        }
        session.requireDiskSpace();
    }

    /** @param patch empty where there is none to save */
    void record(Event.Run run, String patch) {
        Path file = session.folder().patch(run.run());
        if (patch.isEmpty()) {
            Folders.delete(file);
        } else {
            Folders.write(file, patch);
        }
        session.record(run.fork() == null ? run : new Event.Fork(run));
        reporter.say(RunLine.of(run, plan.budgets().limits().maxRuns()));
        if (run.fork() == null) {
            asFarAsTimeAllows(hooks::after);
        }
    }

    Path relative(Path file) {
        return workshop.repository().root().relativize(file);
    }

    /** Measures what the session has gained in all, unless the stop casts doubt on any measurement. */
    Stop conclude(Stop stop) {
        // The agent's files may hold a secret, so they don't wait for this.
        Folders.delete(agentTree.root());
        Adequacy adequacy = new Adequacy(this);
        adequacy.reportFlakyTests();
        if (history().owesTotal() && stop.reason() != StopReason.TAMPERED) {
            asFarAsTimeAllows(() -> {
                new Closing(this).measureTotal();
                adequacy.reportUnexecutedLines();
            });
        }
        return stop;
    }

    /** For work after a verdict or a stop: running out of time in it must not hide why the session ends. */
    void asFarAsTimeAllows(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            if (!workshop.runner().isClosed()) {
                throw e;
            }
        }
    }

    @Override
    public void close() {
        referee.close();
    }

    private boolean mustSaveTimeForTheTotal() {
        return history().owesTotal()
                && !hasTimeFor(new Closing(this).timeNeeded(segment().best()));
    }

    boolean hasTimeFor(Duration work) {
        return session.elapsed().plus(work).compareTo(plan.budgets().time()) <= 0;
    }
}
