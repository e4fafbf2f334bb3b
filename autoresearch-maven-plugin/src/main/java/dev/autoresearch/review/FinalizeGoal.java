package dev.autoresearch.review;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.git.Commits;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.io.Console;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.loop.Errand;
import dev.autoresearch.loop.Plan;
import dev.autoresearch.loop.RunRecords;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.rules.Auditor;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.referee.Assessor;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Makes review branches of a session's kept commits. No ref changes until every branch has been proved.
 *
 * @param request its goal names the session; it takes that session's lock
 * @param phase up to which each branch is built
 */
public record FinalizeGoal(RunRequest request, String phase, Console console) {
    public static final String DEFAULT_PHASE = "verify";

    private static final List<String> PHASES = List.of("test", "package", "integration-test", DEFAULT_PHASE);

    /** A {@link UserError} says why no branch was made. */
    public Review run() {
        if (!PHASES.contains(phase)) {
            throw new UserError("autoresearch.phase must be one of " + String.join(", ", PHASES) + ".");
        }
        try (ProcessRunner git = new ProcessRunner();
                Repository repository = Repository.open(git, request.project())) {
            Plan plan = Plan.of(repository, request);
            SessionFolder folder = sessionOf(plan.goal(), new StateFolder(repository.root()));
            SecretScanner secrets = new SecretScanner(plan.policy().secrets());
            SessionLock lock = SessionLock.take(folder);
            try (lock) {
                return review(repository, plan, folder, text -> secrets.redact(Text.printable(text)));
            } catch (UserError e) {
                throw new UserError(secrets.redact(Text.printable(String.valueOf(e.getMessage()))), e);
            }
        }
    }

    private static SessionFolder sessionOf(String goal, StateFolder state) {
        SessionFolder folder = state.sessionOf(goal);
        if (Files.exists(folder.journal())) {
            return folder;
        }
        String others = state.sessions().stream()
                .flatMap(other -> JournalReader.goalOf(other.journal()).stream())
                .map(other -> "\n  mvn autoresearch:finalize " + ShellWord.quoted("-Dautoresearch.goal=" + other))
                .collect(joining());
        throw new UserError(Text.printable("There is no session for the goal \"" + goal + "\". "
                + (others.isEmpty() ? "Start one with mvn autoresearch:run" : "Name one of these:" + others)));
    }

    private Review review(Repository repository, Plan plan, SessionFolder folder, UnaryOperator<String> safe) {
        History history = JournalReader.read(folder.journal());
        Path texts = folder.path().resolve("review");
        ReviewBranches refs = new ReviewBranches(
                repository.git(), folder.slug(), folder.path().resolve("review-branches"));
        refs.requireReplaceable();
        KeptWork work = KeptWork.of(history, new SessionRefs(repository.git(), folder.slug()));
        Policy policy = building(plan.policy());
        String build = "mvn " + String.join(" ", policy.build().goals());
        List<Examiner.Proved> proved = new Errand(repository, request, console)
                .run(folder, policy, workshop -> prove(work, policy, workshop, safe));

        double minGain = policy.benchmark() == null ? 0 : policy.benchmark().minGain();
        List<String> notes = history.notices().values().stream()
                .filter(note -> !note.isEmpty())
                .toList();
        List<Review.Branch> branches = new ArrayList<>();
        Map<Path, String> markdown = new LinkedHashMap<>();
        for (Examiner.Proved one : proved) {
            int number = branches.size() + 1;
            PullRequest text = new PullRequest(one.group(), one.assessment(), minGain, notes);
            Path file = texts.resolve(String.format(Locale.ROOT, "%02d.md", number));
            markdown.put(file, safe.apply(text.markdown(plan.goal(), work.base(), build, proved.size())));
            branches.add(new Review.Branch(
                    refs.nameFor(number, one.group().leader().subject()),
                    one.tip(),
                    one.group().keeps().size(),
                    text.pays(),
                    text.result(name -> name) + text.caveat(),
                    file));
        }
        refs.replaceWith(branches);
        Folders.delete(texts);
        markdown.forEach(Folders::write);
        return new Review(work.base(), build, List.copyOf(branches));
    }

    private List<Examiner.Proved> prove(KeptWork work, Policy policy, Workshop workshop, UnaryOperator<String> safe) {
        console.info("Building the base, " + RunRecords.abbreviated(work.base()) + ", up to " + phase + " ...");
        try (Assessor assessor = open(work.base(), policy, workshop)) {
            Replay replay = new Replay(workshop.repository(), workshop.sandbox().trees(), work.base());
            Examiner examiner =
                    new Examiner(replay, new Auditor(policy), assessor, line -> console.info(safe.apply(line)));
            List<Examiner.Proved> proved = Grouping.of(work.keeps(), examiner::stands).stream()
                    .map(examiner::require)
                    .toList();
            if (!replay.addUpTo(proved.stream().map(Examiner.Proved::tip).toList(), work.tip())) {
                throw new UserError("No branch was made: together they would not equal the session's last commit, "
                        + work.tip() + ". Review the session's own branch, and please report this as a bug.");
            }
            return proved;
        }
    }

    private Assessor open(String base, Policy policy, Workshop workshop) {
        try {
            return workshop.begin(equipment -> new Assessor(policy, equipment, base).calibrated(), unconfined -> {
                // A commit that an agent had a hand in is never run unconfined.
                String trusted = Commits.usersOwnUpTo(workshop.repository().git(), base);
                console.info("That did not work offline. Building " + RunRecords.abbreviated(trusted)
                        + " once as you would, to download what may be missing ...");
                new Assessor(policy, unconfined, trusted).close();
            });
        } catch (Rejection rejection) {
            throw new UserError(
                    "No branch was made, because the base itself fails:\n" + rejection.reason()
                            + "\nNext: if the fault is in a step after the tests, run again with -Dautoresearch.phase=test",
                    rejection);
        }
    }

    /** The policy's build with its last phase replaced. Goals of plugins, which it may also name, stay. */
    private Policy building(Policy policy) {
        List<String> goals = policy.build().goals();
        Stream<String> replaced = goals.stream().map(goal -> PHASES.contains(goal) ? phase : goal);
        return policy.building(new Policy.BuildSettings(
                Stream.concat(replaced, Stream.of(phase)).distinct().toList(),
                policy.build().args()));
    }
}
