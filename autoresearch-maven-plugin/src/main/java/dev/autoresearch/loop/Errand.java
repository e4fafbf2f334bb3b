package dev.autoresearch.loop;

import dev.autoresearch.git.Repository;
import dev.autoresearch.git.Worktree;
import dev.autoresearch.io.Console;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.SessionFolder;
import java.time.Duration;
import java.util.function.Function;

/** Work that needs a workshop but no journal. It leaves no worktree behind, even when Maven is told to end. */
public record Errand(Repository repository, RunRequest request, Console console) {
    /** Each child has a deadline of its own. */
    private static final Duration NO_DEADLINE = Duration.ofDays(365);

    /** The caller holds the folder's lock. */
    public <T> T run(SessionFolder folder, Policy policy, Function<Workshop, T> work) {
        try (Interruptions interruptions = new Interruptions()) {
            ProcessRunner runner = ProcessRunner.succeeding(folder.id());
            interruptions.watch(runner, NO_DEADLINE, folder.work().resolve("stop-now"));
            try (Workshop workshop = Workshop.open(
                    policy,
                    repository,
                    request.project(),
                    folder.work(),
                    runner,
                    request.maven(),
                    request.artifacts(),
                    console)) {
                return work.apply(workshop);
            } catch (RuntimeException e) {
                interruptions.requireNone();
                throw e;
            } finally {
                Worktree.removeAllIn(repository, folder.work());
            }
        }
    }
}
