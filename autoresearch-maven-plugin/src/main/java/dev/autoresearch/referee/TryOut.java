package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.io.Text;
import dev.autoresearch.measure.Metric;
import dev.autoresearch.measure.Pair;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.surefire.TestReport;
import java.time.Duration;
import java.util.List;

/** Shows whether a commit would do as a session's baseline, without starting a session. */
public final class TryOut implements AutoCloseable {
    private final Equipment equipment;
    private final Arena arena;
    private final CleanBuild cleanBuild;

    /**
     * What a benchmark gave for the commit against itself.
     *
     * @param sources the benchmark's own files, from the repository's root
     */
    public record Reading(Metric metric, Pair pair, Duration pairTime, List<String> sources) {
        public String describe() {
            return "%s measured %s and %s (%s is better). One such pair takes %s."
                    .formatted(
                            metric.name(),
                            Text.number(pair.incumbent().value()),
                            (Text.number(pair.candidate().value()) + " " + metric.unit()).strip(),
                            Ids.of(metric.direction()),
                            Text.duration(pairTime));
        }
    }

    /** Builds and tests the commit, and runs the policy's checks. A {@link Rejection} says why that failed. */
    public TryOut(Policy policy, Equipment equipment, String commit) {
        this.equipment = equipment;
        arena = new Arena(policy, equipment, commit, false);
        cleanBuild = new CleanBuild(arena, policy, equipment);
        cleanBuild.baseline();
    }

    public Build build() {
        return arena.incumbent();
    }

    public TestReport tests() {
        return cleanBuild.report();
    }

    /** Takes one pair of the workload, and one of the holdout. */
    public Reading measure(BenchmarkSettings settings) {
        Scales scales = Scales.open(settings.workload(), settings, arena, equipment);
        Pair pair = scales.tryOut(build());
        if (settings.holdout() != null) {
            Scales.open(settings.holdout(), settings, arena, equipment).tryOut(build());
        }
        arena.requireIncumbentIntact();
        return new Reading(
                scales.benchmark().metric(),
                pair,
                scales.pairTime(),
                scales.benchmark().sourcePaths(build()));
    }

    @Override
    public void close() {
        arena.close();
    }
}
