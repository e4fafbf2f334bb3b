package dev.autoresearch.loop;

import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.session.StateFolder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reasons not to start, found before anything is built. */
public final class StartGate {
    static final Stop PAUSED = new Stop(
            StopReason.PAUSED,
            "The pause sentinel .autoresearch/.autoresearch-off exists.",
            "To go on: mvn autoresearch:resume autoresearch:run");

    private static final Pattern OUR_OWN = Pattern.compile("(?s)(.*/)?(\\.autoresearch|\\.auto|target/autoresearch)/.*"
            // The older layout of pi-autoresearch's folder.
            + "|(.*/)?autoresearch\\.(md|sh|jsonl|checks\\.sh|ideas\\.md|config\\.json|hooks/.*)");

    private StartGate() {}

    static Optional<Stop> check(Repository repository, Plan plan, History history) {
        return dirtyTree(repository)
                .or(() -> Optional.of(PAUSED).filter(stop -> new StateFolder(repository.root()).isPaused()))
                .or(() -> spent(plan, history));
    }

    /** The paths that keep a session from starting. */
    public static List<String> uncommitted(Repository repository) {
        String status = repository.git().run("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all");
        return Arrays.stream(status.split("\0"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> entry.substring("XY ".length()))
                .filter(path -> !OUR_OWN.matcher(path).matches())
                .toList();
    }

    private static Optional<Stop> dirtyTree(Repository repository) {
        List<String> paths = uncommitted(repository);
        if (paths.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Stop(
                StopReason.DIRTY_TREE,
                "A session works from HEAD, and would not see these uncommitted changes: " + Text.some(paths, 8, ", "),
                "Commit or stash them, or list generated files in .gitignore, and run again."));
    }

    /** A session that owes its total gain, or the end of a fork round, goes on for that, if it has the time. */
    private static Optional<Stop> spent(Plan plan, History history) {
        boolean timeRanOutAtThisLimit = history.latest(Event.Stop.class)
                        .filter(stop -> stop.reason().equals(StopReason.MAX_MINUTES.id()))
                        .isPresent()
                && history.lastEvent().orElseThrow() instanceof Event.Stop
                && history.latest(Event.Start.class).orElseThrow().maxMinutes()
                        >= plan.budgets().limits().maxMinutes();
        if (timeRanOutAtThisLimit
                || history.spending().time().compareTo(plan.budgets().time()) >= 0) {
            return Optional.of(plan.budgets().outOfTime(history.spending()));
        }
        return history.owesTotal() || history.rounds().isUnfinished()
                ? Optional.empty()
                : plan.budgets()
                        .exhaustedBy(history.spending())
                        // A fork round may be due.
                        .filter(stop -> stop.reason() != StopReason.MAX_DISCARDS
                                || plan.forks() == 0
                                || history.rounds().stall() < RoundSchedule.RUNS_THAT_STALL);
    }
}
