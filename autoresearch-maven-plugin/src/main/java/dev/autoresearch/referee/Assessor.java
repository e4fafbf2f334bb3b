package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.io.Text;
import dev.autoresearch.measure.Metric;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.surefire.TestVerdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The referee asked whether part of a session's work stands by itself, and what it gains over the base. */
public final class Assessor implements AutoCloseable {
    private final Arena arena;
    private final CleanBuild cleanBuild;
    private final @Nullable Scales scales;
    private final double sensitivity;

    /**
     * A commit that passed.
     *
     * @param failingAlready the tests that fail on the base too
     * @param measurement null where the policy has no benchmark
     */
    public record Assessment(
            List<String> failingAlready, @Nullable Measurement measurement) {}

    public record Measurement(Metric metric, Comparison comparison) {}

    /** Builds and tests the base. A {@link Rejection} says why that failed. */
    public Assessor(Policy policy, Equipment equipment, String base) {
        arena = new Arena(policy, equipment, base, true);
        cleanBuild = new CleanBuild(arena, policy, equipment);
        cleanBuild.baselineAsItIs();
        BenchmarkSettings settings = policy.benchmark();
        sensitivity = settings == null ? 0 : settings.sensitivity();
        scales = settings == null ? null : Scales.open(settings.workload(), settings, arena, equipment);
    }

    /** Learns the machine's noise, which {@link #assess} needs. */
    public Assessor calibrated() {
        if (scales != null) {
            scales.calibrate(arena.incumbent());
        }
        return this;
    }

    /**
     * A {@link Rejection} says why the commit does not stand.
     *
     * @param expectedGain decides how many pairs are taken, up to a point: a gain can be far smaller alone
     */
    public Assessment assess(String commit, double expectedGain) {
        Build build = cleanBuild.verify(commit);
        TestVerdict tests = cleanBuild.judgeTests(build);
        if (!tests.passed()) {
            boolean failed = !tests.regressions().isEmpty();
            throw new Rejection(
                    failed ? Outcome.TESTS_FAILED : Outcome.INCONCLUSIVE,
                    Text.some(failed ? tests.regressions() : tests.undecided(), 10, "\n"));
        }
        cleanBuild.checks.requirePassed(build);
        Measurement measurement = null;
        if (scales != null) {
            scales.requireSameBehaviour(arena.incumbent(), build);
            measurement = new Measurement(
                    scales.benchmark().metric(),
                    scales.estimate(arena.incumbent(), build, Math.min(expectedGain, sensitivity)));
        }
        arena.requireIncumbentIntact();
        return new Assessment(tests.preExisting(), measurement);
    }

    @Override
    public void close() {
        arena.close();
    }
}
