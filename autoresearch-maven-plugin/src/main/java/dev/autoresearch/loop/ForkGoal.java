package dev.autoresearch.loop;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Console;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.StopLimits;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.Budgets;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.OfflineMaven;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The far end of {@code forks.launcher}: a session of one branch, in a temporary repository. */
public record ForkGoal(OfflineMaven maven, Artifacts artifacts, Console console, Clock clock) {
    private static final int LARGEST_JOB_BYTES = 512 << 20;

    /** From the lines of standard input to the text for standard output. */
    public String run(Stream<String> input) {
        Envelope envelope = new Envelope(LARGEST_JOB_BYTES);
        input.forEach(envelope::take);
        ForkJob job;
        try {
            job = envelope.open(ForkJob.class);
        } catch (UserError e) {
            throw new UserError(
                    "This goal takes its job from standard input, but " + e.getMessage()
                            + ". Have forks.launcher pass that on, as kubectl run -i does.",
                    e);
        }
        Path root = temporaryFolder();
        try (ProcessRunner runner = new ProcessRunner()) {
            job.sources().unpack(runner, root);
            return Envelope.seal(run(job, root));
        } finally {
            Folders.delete(root);
        }
    }

    private ForkJob.Result run(ForkJob job, Path root) {
        var request = new RunRequest(
                root.resolve(job.project()),
                new RunRequest.Overrides(job.profile(), job.goal(), job.runs(), job.minutes(), job.agent(), 1),
                new OfflineMaven(job.mavenFrom(maven.online()), maven.settings(), maven.toolchains()),
                artifacts);
        new Sitting(request, console, clock)
                .hold(repository -> plan(job, repository, request), desk -> work(job, desk));
        SessionFolder folder = new StateFolder(root).sessionOf(job.goal());
        Map<Integer, String> patches = new HashMap<>();
        for (int run = 1; run <= job.runs(); run++) {
            if (Files.exists(folder.patch(run))) {
                patches.put(run, Folders.read(folder.patch(run)));
            }
        }
        return new ForkJob.Result(Folders.read(folder.journal()), patches);
    }

    private static Plan plan(ForkJob job, Repository repository, RunRequest request) {
        Plan plan = Plan.forLoop(repository, request);
        StopLimits limits = plan.budgets().limits();
        // A target is on the scale of the caller's machine.
        var share = new StopLimits(
                job.runs(),
                job.minutes(),
                job.cost(),
                job.tokens(),
                limits.maxDiscards(),
                limits.maxNoise(),
                null,
                limits.onFailure());
        return new Plan(
                job.sources().start(),
                plan.policy(),
                plan.policyId(),
                plan.goal(),
                new Budgets(share),
                plan.agent(),
                1,
                job.steering());
    }

    private static Stop work(ForkJob job, Desk desk) {
        try (Experiment experiment = new Experiment(desk)) {
            experiment.hotspots.refresh();
            var round = new Event.Round(1, job.sources().start(), 1, job.runs(), List.of(job.advice()));
            desk.session().record(round);
            return new LocalBranches(experiment, round)
                    .explore()
                    .orElse(new Stop(StopReason.DONE, "The branch has had its runs.", "The caller judges them."));
        }
    }

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory("autoresearch-fork").toRealPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
