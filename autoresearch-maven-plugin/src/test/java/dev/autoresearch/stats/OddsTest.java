package dev.autoresearch.stats;

import static dev.autoresearch.policy.Direction.LOWER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoublePredicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the closed form of the Bayes factor to its definition, which is integrated numerically here. */
class OddsTest {
    private static final BenchmarkSettings SETTINGS = BenchmarkSettings.of(new Workload.Jmh(".", false));
    private static final int STEPS = 400;

    @ParameterizedTest
    @CsvSource({"4, 0.03", "5, 0.08", "6, 0.03", "12, 0.15"})
    void keepsAtOddsOf250AndDropsAtOddsOfNine(int pairs, double deviation) {
        var test = new SequentialTest(SETTINGS, LOWER, new Noise(20 * deviation * deviation, 20));
        double[] scatter =
                new Random(pairs).doubles(pairs, -deviation, deviation).toArray();
        double aim = 2 * test.aim() / (2 - test.aim());
        double width = test.aim() / deviation;

        double keepsFrom = edge(shift -> test.decide(observed(shifted(scatter, shift))) == Decision.GAIN);
        double dropsTo = edge(shift -> test.decide(observed(shifted(scatter, shift))) != Decision.NO_GAIN);
        double[] shortfalls =
                Arrays.stream(shifted(scatter, dropsTo)).map(gain -> aim - gain).toArray();

        assertThat(odds(shifted(scatter, keepsFrom), 3, deviation, width)).isBetween(249.0, 251.0);
        assertThat(odds(shortfalls, 12, deviation, width)).isBetween(8.95, 9.05);
    }

    /** That the mean, in deviations, is half-normal of this width, against its being nil. */
    private static double odds(double[] values, int borrowedPairs, double deviation, double width) {
        double[] scaled = Arrays.stream(values).map(value -> value / deviation).toArray();
        double step = 8 * width / STEPS;
        double real = 0;
        for (int i = 0; i < STEPS; i++) {
            double effect = (i + 0.5) * step;
            double prior = Math.sqrt(2 / Math.PI) / width * Math.exp(-effect * effect / (2 * width * width));
            real += prior * step * likelihood(scaled, effect, borrowedPairs);
        }
        return real / likelihood(scaled, 0, borrowedPairs);
    }

    /** Over every true deviation, where so many borrowed pairs have shown a deviation of 1. */
    private static double likelihood(double[] values, double effect, int borrowedPairs) {
        double sum = 0;
        for (int i = 0; i < STEPS; i++) {
            double perDeviation = (i + 0.5) * 4 / STEPS;
            double squares = borrowedPairs * perDeviation * perDeviation;
            for (double value : values) {
                squares += (value * perDeviation - effect) * (value * perDeviation - effect);
            }
            sum += Math.exp((borrowedPairs + values.length - 1) * Math.log(perDeviation) - squares / 2);
        }
        return sum;
    }

    /** The shift from which a condition holds. */
    private static double edge(DoublePredicate holds) {
        double low = -0.9;
        double high = 0.9;
        while (high - low > 1e-9) {
            double middle = (low + high) / 2;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    private static double[] shifted(double[] values, double shift) {
        return Arrays.stream(values).map(value -> value + shift).toArray();
    }

    private static List<Observation> observed(double[] advantages) {
        return Arrays.stream(advantages)
                .mapToObj(advantage -> new Observation(2 + advantage, 2 - advantage))
                .toList();
    }
}
