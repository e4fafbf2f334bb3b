package dev.autoresearch.playbook;

import dev.autoresearch.io.Text;
import dev.autoresearch.playbook.book.Step.Count;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.referee.Acceptance;
import dev.autoresearch.referee.Bounds;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Standing;
import dev.autoresearch.session.Halt;
import dev.autoresearch.surefire.TestReport;
import dev.autoresearch.surefire.TestRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts a tree's problems, and accepts a change that gets the build further, or leaves fewer of them. */
final class Counter implements Acceptance {
    /** The compiler reports no more than this for a module. */
    private static final int WARNINGS_SHOWN = 100;

    private final Context context;
    private final Count count;
    private final Map<String, List<String>> byTree = new HashMap<>();
    private List<String> touched = List.of();

    Counter(Context context, Count count) {
        this.context = context;
        this.count = count;
    }

    /** Those of the session's commit. */
    List<String> problems() {
        try {
            return problemsOf(context.bench().standing());
        } catch (Rejection uncounted) {
            throw new Halt(
                    StopReason.NO_METRIC,
                    "The problems could not be counted: " + uncounted.reason(),
                    "Check that javadoc works on this project, then run again.");
        }
    }

    @Override
    public void screen(Change change) {
        Bounds.requireNothingSilenced(change);
        for (FileChange file : change.files()) {
            if (file.after() == null) {
                throw new Rejection(Outcome.OUT_OF_BOUNDS, "deleting " + file.path() + " hides its problems");
            }
        }
        touched = change.files().stream().map(FileChange::path).toList();
    }

    @Override
    public String accept(Standing before, Standing after) {
        if (count != Count.DOCS) {
            after.requireGuarded();
        }
        List<String> was = problemsOf(before);
        List<String> now = problemsOf(after);
        int advance = after.level().compareTo(before.level());
        if (advance < 0 || (advance == 0 && !areFewer(now, was, before))) {
            throw new Rejection(
                    Outcome.NO_PROGRESS,
                    "it leaves %s, where there were %s:\n%s"
                            .formatted(Text.count(now.size(), "problem"), was.size(), Text.some(now, 10, "\n")));
        }
        requireMendedForGood(before, after);
        return "%s, with %s left".formatted(Ids.of(after.level()), Text.count(now.size(), "problem"));
    }

    /** At the compiler's limit, each warning that goes uncovers another, so only the changed files can be counted. */
    private boolean areFewer(List<String> now, List<String> was, Standing before) {
        boolean capped =
                count == Count.WARNINGS && before.isGreen() && before.warnings().size() >= WARNINGS_SHOWN;
        return now.size() < was.size() || (capped && inTouchedFiles(now) < inTouchedFiles(was));
    }

    private long inTouchedFiles(List<String> problems) {
        return problems.stream().map(Counter::fileOf).filter(touched::contains).count();
    }

    /** A flaky test would pass for mended by luck. */
    private void requireMendedForGood(Standing before, Standing after) {
        var failedBefore = before.tests().failed();
        List<TestRun> mended = after.tests().runs().stream()
                .filter(run -> run.status() != TestRun.Status.FAILED && failedBefore.contains(run.id()))
                .toList();
        if (!mended.isEmpty()) {
            TestReport again = context.bench().rerun(after, mended);
            if (!again.ids(TestRun.Status.PASSED)
                    .containsAll(mended.stream().map(TestRun::id).toList())) {
                throw new Rejection(Outcome.INCONCLUSIVE, "a test that it seemed to mend did not pass a second time");
            }
        }
    }

    private List<String> problemsOf(Standing standing) {
        if (!standing.isGreen()) {
            return standing.failures();
        }
        return byTree.computeIfAbsent(
                standing.tree(),
                tree -> found(standing)
                        .filter(problem -> context.policy().scope().matches(fileOf(problem))
                                && !context.hidden().contains(fileOf(problem)))
                        .toList());
    }

    private Stream<String> found(Standing standing) {
        return switch (count) {
            case FAILURES -> Stream.empty();
            case WARNINGS -> standing.warnings().stream();
            case DOCS ->
                Stream.concat(
                        new Links(context.repository().tree(standing.tree())).problems().stream(),
                        context.bench().doclint(standing).stream());
        };
    }

    private static String fileOf(String problem) {
        return problem.replaceFirst("(?s):\\[?\\d.*", "").replace('\\', '/');
    }
}
