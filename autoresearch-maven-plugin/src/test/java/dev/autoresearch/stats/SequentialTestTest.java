package dev.autoresearch.stats;

import static dev.autoresearch.policy.Direction.HIGHER;
import static dev.autoresearch.policy.Direction.LOWER;
import static dev.autoresearch.stats.SequentialTest.Decision.GAIN;
import static dev.autoresearch.stats.SequentialTest.Decision.INCONCLUSIVE;
import static dev.autoresearch.stats.SequentialTest.Decision.NO_GAIN;
import static dev.autoresearch.stats.SequentialTest.Decision.UNDECIDED;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Workload;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SequentialTestTest {
    private static final BenchmarkSettings SETTINGS = BenchmarkSettings.of(new Workload.Jmh(".", false));
    private static final Noise NONE = new Noise(0, 4);

    /** Measured on a no-op, on a machine that became overloaded after its calibration. */
    @Test
    void aLossAmongPairsThatAgreeByChanceIsNotTamedIntoAGain() {
        var calm = new Noise(5 * 0.037 * 0.037, 5);
        List<Observation> pairs = List.of(
                new Observation(4906, 3531),
                new Observation(3955, 3577),
                new Observation(3191, 4218),
                new Observation(3612, 2550),
                new Observation(2431, 1771));

        assertThat(new SequentialTest(SETTINGS, Direction.LOWER, calm).decide(pairs))
                .isEqualTo(UNDECIDED);
    }

    @ParameterizedTest
    @CsvSource({
        "LOWER, 100, 99, 0.01",
        "LOWER, 3, 0, 1",
        "LOWER, -100, -110, 0.1",
        "HIGHER, 100, 150, 0.5",
        "HIGHER, -100, -80, 0.2"
    })
    void aDeterministicGainIsKeptAfterTwoPairs(Direction direction, double incumbent, double candidate, double gain) {
        var test = new SequentialTest(SETTINGS, direction, NONE);
        var pair = new Observation(incumbent, candidate);

        assertThat(test.decide(List.of(pair))).isEqualTo(UNDECIDED);
        assertThat(test.decide(nCopies(2, pair))).isEqualTo(GAIN);
        assertThat(Estimate.of(nCopies(2, pair), direction, NONE).gain()).isCloseTo(gain, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"LOWER, 0, -1", "HIGHER, 0, 5", "HIGHER, -1, 1"})
    void aGainFromOrAcrossZeroIsKept(Direction direction, double incumbent, double candidate) {
        assertThat(new SequentialTest(SETTINGS, direction, NONE)
                        .decide(nCopies(2, new Observation(incumbent, candidate))))
                .isEqualTo(GAIN);
    }

    @ParameterizedTest
    @CsvSource({"LOWER, 100, 100", "LOWER, 1000, 995", "LOWER, 0, 0", "LOWER, 0, 1", "HIGHER, -100, -110"})
    void aDeterministicLossOrTinyGainIsDroppedAfterOne(Direction direction, double incumbent, double candidate) {
        assertThat(new SequentialTest(SETTINGS, direction, NONE).decide(List.of(new Observation(incumbent, candidate))))
                .isEqualTo(NO_GAIN);
    }

    @Test
    void twoPairsThatDisagreeEndTheBeliefThatTheMetricIsDeterministic() {
        var test = new SequentialTest(SETTINGS, LOWER, NONE);

        assertThat(test.decide(List.of(new Observation(100, 80), new Observation(100, 97))))
                .isEqualTo(UNDECIDED);
    }

    @ParameterizedTest
    @CsvSource({"0.001, 0.01", "0.03, 0.06", "0.2, 0.1"})
    void aimsAtTwiceTheNoiseBetweenMinGainAndSensitivity(double deviation, double aim) {
        assertThat(new SequentialTest(SETTINGS, LOWER, noise(deviation)).aim()).isCloseTo(aim, within(1e-9));
    }

    @Test
    void oneWildPairDoesNotPassForTheMachinesNoise() {
        var identical = Stream.of(104.0, 154.0, 99.3, 98.5, 101.1)
                .map(value -> new Observation(100, value))
                .toList();

        assertThat(Noise.calibratedOn(identical).deviation()).isBetween(0.02, 0.05);
    }

    @Test
    void aCandidateThatIsUsuallyFasterButSlowerOnAverageIsNotKept() {
        var pairs = Stream.of(90, 91, 90, 89, 90, 91, 90, 89, 300)
                .map(value -> new Observation(100, value))
                .toList();

        assertThat(new SequentialTest(SETTINGS, LOWER, noise(0.01)).decide(pairs))
                .isNotEqualTo(GAIN);
    }

    @Test
    void oneWildPairKeepsNothing() {
        var pairs = List.of(
                new Observation(100, 1), new Observation(100, 99), new Observation(100, 99), new Observation(100, 100));

        assertThat(new SequentialTest(SETTINGS, LOWER, noise(0.01)).decide(pairs))
                .isNotEqualTo(GAIN);
    }

    @Test
    void onANoisyMachineEvenAHugeGainNeedsFourPairs() {
        var test = new SequentialTest(SETTINGS, LOWER, noise(0.01));
        var halved = new Observation(100, 50);

        assertThat(test.decide(nCopies(3, halved))).isEqualTo(UNDECIDED);
        assertThat(test.decide(nCopies(4, halved))).isEqualTo(GAIN);
    }

    @Test
    void whatIsStillOpenAtMaxPairsIsInconclusive() {
        var test = new SequentialTest(SETTINGS, LOWER, noise(0.5));
        List<Observation> pairs = IntStream.range(0, SETTINGS.maxPairs())
                .mapToObj(i -> new Observation(100, i % 2 == 0 ? 60 : 150))
                .toList();

        assertThat(test.decide(pairs.subList(1, pairs.size()))).isEqualTo(UNDECIDED);
        assertThat(test.decide(pairs)).isEqualTo(INCONCLUSIVE);
    }

    @Test
    void noChangeIsNoGainEvenWhereAnyGainWouldDo() {
        var anyGain =
                new BenchmarkSettings(SETTINGS.workload(), 0, 0.10, 30, Duration.ofMinutes(10), Map.of(), null, false);

        assertThat(new SequentialTest(anyGain, LOWER, NONE).decide(nCopies(2, new Observation(100, 100))))
                .isEqualTo(NO_GAIN);
    }

    @Test
    void aWildPairIsPulledInToSixMedianDistancesFromTheMedian() {
        List<Observation> pairs = DoubleStream.of(0.3, 1.9, 0.1, 0.4, 0.2)
                .mapToObj(advantage -> new Observation(2 + advantage, 2 - advantage))
                .toList();

        assertThat(new Advantages(pairs, LOWER).tamed(0).mean())
                .isCloseTo((0.3 + 0.9 + 0.1 + 0.4 + 0.2) / 5, within(1e-9));
    }

    @Test
    void calibrationTakesFivePairsOrFourThatAreAllEqual() {
        assertThat(Calibration.take(() -> new Observation(7, 7)).pairs()).hasSize(4);
        assertThat(Calibration.take(() -> new Observation(7, 8)).pairs()).hasSize(5);
    }

    @Test
    void theUserIsToldWhatNoiseHidesAndHowManyPairsWouldShowIt() {
        var test = new SequentialTest(SETTINGS, LOWER, noise(0.2));

        assertThat(test.resolution()).isCloseTo(1.3 / Math.sqrt(SETTINGS.maxPairs()), within(1e-9));
        assertThat(test.pairsToFind(0.3)).isEqualTo(19);
    }

    @ParameterizedTest
    @CsvSource({"200, 150, 100, 75", "-200, -150, -100, -75", "0, 5, 100, 5", "200, 150, 0, 150", "-1, 3, 1, 3"})
    void driftIsTakenOutOfAValueWhereARatioHasMeaning(double incumbent, double candidate, double known, double value) {
        assertThat(new Observation(incumbent, candidate).candidateOnScaleOf(known))
                .isEqualTo(value);
    }

    @Property(seed = "1", tries = 300)
    void theVerdictDependsOnNeitherUnitNorSign(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 12) int count,
            @ForAll @DoubleRange(min = -0.2, max = 0.2) double gain,
            @ForAll @IntRange(min = -200, max = 200) int powerOfTwo) {
        List<Observation> pairs = draw(new Random(seed), count, gain);
        double factor = -Math.scalb(1.0, powerOfTwo);
        List<Observation> mirrored = pairs.stream()
                .map(pair -> new Observation(factor * pair.incumbent(), factor * pair.candidate()))
                .toList();

        assertThat(new SequentialTest(SETTINGS, HIGHER, noise(0.03)).decide(mirrored))
                .isEqualTo(new SequentialTest(SETTINGS, LOWER, noise(0.03)).decide(pairs));
    }

    @Test
    void intervalsCoverTheTrueGainNineteenTimesInTwenty() {
        Random random = new Random(2);

        long covered = Stream.generate(() -> Estimate.of(draw(random, 5, 0.2), LOWER, Noise.UNKNOWN))
                .limit(2000)
                .filter(estimate -> estimate.low() <= 0.2 && 0.2 <= estimate.high())
                .count();

        assertThat(covered).isBetween(1870L, 1930L);
    }

    private static List<Observation> draw(Random random, int count, double gain) {
        return Stream.generate(() -> new Observation(100, 100 * (1 - gain) * Math.exp(0.03 * random.nextGaussian())))
                .limit(count)
                .toList();
    }

    private static Noise noise(double deviation) {
        return new Noise(5 * deviation * deviation, 5);
    }
}
