package dev.autoresearch.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The error rates that docs/performance.md gives. The printed rows are its table. */
class SimulatedSessionsTest {
    private static final int NO_OP_SESSIONS = 500;
    private static final int GAIN_SESSIONS = 100;
    private static final int CANDIDATES = 30;
    private static final BenchmarkSettings DEFAULTS = BenchmarkSettings.of(new Workload.Jmh(".", false));

    private record Tally(double sessionsWithKeep, double kept, double pairs) {}

    @ParameterizedTest
    @EnumSource
    void atMostOneSessionOfNoOpsInTwentyKeepsAnything(Machine machine) {
        Tally noOps = simulate(machine, DEFAULTS, NO_OP_SESSIONS, test -> 0);

        print(machine, "no-ops", noOps);
        assertThat(noOps.sessionsWithKeep()).isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @EnumSource
    void theGainThatTheUserIsToldOfIsKeptNineTimesInTen(Machine machine) {
        Tally gains = simulate(machine, DEFAULTS, GAIN_SESSIONS, SequentialTest::resolution);

        print(machine, "stated resolution", gains);
        assertThat(gains.kept()).isGreaterThanOrEqualTo(0.9);
    }

    @ParameterizedTest
    @EnumSource(names = {"RECORDED_ADJACENT_PAIRS", "RECORDED_FORKS", "RECORDED_PROCESSES"})
    void givenEnoughPairsEvenAdjacentRunsFindTheAimAndKeepNoNoOps(Machine machine) {
        var patient = new BenchmarkSettings(
                DEFAULTS.workload(), 0.01, 0.10, 300, Duration.ofMinutes(10), Map.of(), null, false);

        Tally gains = simulate(machine, patient, GAIN_SESSIONS, SequentialTest::aim);
        Tally noOps = simulate(machine, patient, NO_OP_SESSIONS, test -> 0);

        print(machine, "aim, maxPairs 300", gains);
        print(machine, "no-ops, maxPairs 300", noOps);
        assertThat(gains.kept()).isGreaterThanOrEqualTo(0.9);
        assertThat(noOps.sessionsWithKeep()).isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @EnumSource(names = {"RECORDED_TURNS", "NORMAL", "HEAVY_TAILED", "DRIFTING"})
    void takingTurnsANoOpCostsAtMostThreePairsAndTheAimIsFound(Machine machine) {
        Tally gains = simulate(machine, DEFAULTS, GAIN_SESSIONS, SequentialTest::aim);

        print(machine, "aim", gains);
        assertThat(gains.kept()).isGreaterThanOrEqualTo(0.9);
        assertThat(simulate(machine, DEFAULTS, NO_OP_SESSIONS, test -> 0).pairs())
                .isLessThanOrEqualTo(3);
    }

    private static Tally simulate(
            Machine machine, BenchmarkSettings settings, int sessions, ToDoubleFunction<SequentialTest> gain) {
        Random random = new Random(machine.name().hashCode());
        double sessionsWithKeep = 0;
        double kept = 0;
        double pairs = 0;
        for (int session = 0; session < sessions; session++) {
            DoubleSupplier source = machine.noise(random);
            Noise noise = Calibration.take(() -> pair(source, random, 0)).noise();
            double keptBefore = kept;
            for (int candidate = 0; candidate < CANDIDATES; candidate++) {
                var test = new SequentialTest(settings, Direction.LOWER, noise);
                List<Observation> comparison = new ArrayList<>();
                Decision decision;
                do {
                    comparison.add(pair(source, random, gain.applyAsDouble(test)));
                    decision = test.decide(comparison);
                } while (decision == Decision.UNDECIDED);
                noise = noise.updatedWith(comparison);
                kept += decision == Decision.GAIN ? 1 : 0;
                pairs += comparison.size();
            }
            sessionsWithKeep += kept > keptBefore ? 1 : 0;
        }
        return new Tally(sessionsWithKeep / sessions, kept / sessions / CANDIDATES, pairs / sessions / CANDIDATES);
    }

    private static Observation pair(DoubleSupplier source, Random random, double gain) {
        double second = Math.exp(source.getAsDouble());
        return random.nextBoolean() ? new Observation(1, second * (1 - gain)) : new Observation(second, 1 - gain);
    }

    private static void print(Machine machine, String candidates, Tally tally) {
        System.out.printf(
                Locale.ROOT,
                "%-24s %-21s sessions with a keep %5.1f%%, kept %6.2f%%, pairs %.2f%n",
                machine,
                candidates,
                100 * tally.sessionsWithKeep(),
                100 * tally.kept(),
                tally.pairs());
    }
}
