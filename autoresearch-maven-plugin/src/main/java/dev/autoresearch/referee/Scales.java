package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.io.Text;
import dev.autoresearch.measure.Benchmark;
import dev.autoresearch.measure.Benchmarks;
import dev.autoresearch.measure.MachineLock;
import dev.autoresearch.measure.MeasurementFailure;
import dev.autoresearch.measure.Pair;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.stats.Calibration;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.Noise;
import dev.autoresearch.stats.Observation;
import dev.autoresearch.stats.SequentialTest;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Weighs two builds on one benchmark, pair by pair, and keeps track of the machine's noise. */
public final class Scales {
    private static final int FEWEST_PAIRS_FOR_A_TOTAL = 5;

    private final Benchmark benchmark;
    private final BenchmarkSettings settings;
    private final MachineLock lock;

    /** A candidate must not be able to foresee its inputs. */
    private final SecureRandom seeds = new SecureRandom();

    private Noise noise = Noise.UNKNOWN;
    private Duration pairTime = Duration.ZERO;

    private Scales(Benchmark benchmark, BenchmarkSettings settings, MachineLock lock) {
        this.benchmark = benchmark;
        this.settings = settings;
        this.lock = lock;
    }

    /** Finds the workload in the arena's incumbent. */
    static Scales open(Workload workload, BenchmarkSettings settings, Arena arena, Equipment equipment) {
        Build build = arena.incumbent();
        Benchmarks benchmarks = new Benchmarks(equipment.runner(), equipment.artifacts());
        try {
            return new Scales(
                    running(
                            equipment.lock()::exclusive,
                            build,
                            build,
                            () -> benchmarks.open(workload, settings.timeout(), build, arena.builder())),
                    settings,
                    equipment.lock());
        } catch (UserError notFound) {
            throw new Rejection(Outcome.NO_METRIC, String.valueOf(notFound.getMessage()));
        }
    }

    public Benchmark benchmark() {
        return benchmark;
    }

    /** The test as the noise now stands. */
    public SequentialTest test() {
        return new SequentialTest(settings, direction(), noise);
    }

    /** How long the latest pair took. */
    public Duration pairTime() {
        return pairTime;
    }

    /** Compares a build with itself, and takes the result as the machine's noise. */
    public Comparison calibrate(Build build) {
        List<Pair> pairs = new ArrayList<>();
        noise = Calibration.take(() -> {
                    Pair pair = takePair(build, build);
                    pairs.add(pair);
                    return Comparison.observation(pair);
                })
                .noise();
        return conclude(pairs, Decision.NO_GAIN);
    }

    /** Runs the benchmark under the profiler, which is no measurement but must not disturb one. */
    public List<Path> record(Build build, Path folder) {
        return lock.shared().during(() -> benchmark.record(build, folder));
    }

    /** Takes one pair of a build with itself, to see that the benchmark runs. */
    public Pair tryOut(Build build) {
        return takePair(build, build);
    }

    /**
     * {@code GAIN} says that the candidate is better.
     *
     * @param inspection runs after each pair that the candidate survives, so that one pair cannot rig the next
     */
    public Comparison lookForGain(Build incumbent, Build candidate, Runnable inspection) {
        return weigh(incumbent, candidate, UnaryOperator.identity(), 1, inspection);
    }

    /** The same test the other way round: {@code GAIN} says that the candidate is worse. */
    public Comparison lookForLoss(Build incumbent, Build candidate, int fewestPairs) {
        return weigh(incumbent, candidate, Observation::swapped, fewestPairs, () -> {});
    }

    /** Takes a number of pairs that is fixed beforehand, so that the estimate owes nothing to when it stopped. */
    public Comparison estimate(Build base, Build latest, double expectedGain) {
        List<Pair> pairs = new ArrayList<>();
        for (int i = pairsToEstimate(expectedGain); i > 0; i--) {
            pairs.add(takePair(base, latest));
        }
        return conclude(pairs, Decision.UNDECIDED);
    }

    public int pairsToEstimate(double expectedGain) {
        SequentialTest test = test();
        return test.isDeterministic()
                ? 2
                : Math.min(settings.maxPairs(), Math.max(FEWEST_PAIRS_FOR_A_TOTAL, test.pairsToFind(expectedGain)));
    }

    /** Holds the results of the two builds against each other, apart from any timing. */
    public void requireSameBehaviour(Build incumbent, Build candidate) {
        List<String> differences =
                running(lock::shared, incumbent, candidate, () -> benchmark.behaviourDifferences(incumbent, candidate));
        if (!differences.isEmpty()) {
            throw new Rejection(
                    Outcome.CHECK_MISMATCH, "the benchmark's results changed: " + Text.some(differences, 3, "; "));
        }
    }

    private Comparison weigh(
            Build incumbent, Build candidate, UnaryOperator<Observation> view, int fewestPairs, Runnable inspection) {
        SequentialTest test = test();
        List<Pair> pairs = new ArrayList<>();
        Decision decision;
        do {
            pairs.add(takePair(incumbent, candidate));
            decision = test.decide(
                    Comparison.observations(pairs).stream().map(view).toList());
            if (decision != Decision.NO_GAIN) {
                inspection.run();
            }
        } while (decision == Decision.UNDECIDED || pairs.size() < fewestPairs);
        Comparison comparison = conclude(pairs, decision);
        noise = noise.updatedWith(comparison.observations());
        return comparison;
    }

    private Comparison conclude(List<Pair> pairs, Decision decision) {
        return new Comparison(
                List.copyOf(pairs), decision, Estimate.of(Comparison.observations(pairs), direction(), noise));
    }

    private Pair takePair(Build incumbent, Build candidate) {
        Pair pair = running(lock::exclusive, incumbent, candidate, () -> {
            long started = System.nanoTime();
            Pair taken = benchmark.measure(incumbent, candidate, seeds.nextInt(Integer.MAX_VALUE));
            pairTime = Duration.ofNanos(System.nanoTime() - started);
            return taken;
        });
        requireEqual(pair.incumbent().checks(), pair.candidate().checks());
        return pair;
    }

    private static void requireEqual(Map<String, String> incumbent, Map<String, String> candidate) {
        TreeSet<String> names = new TreeSet<>(incumbent.keySet());
        names.addAll(candidate.keySet());
        for (String name : names) {
            if (!Objects.equals(incumbent.get(name), candidate.get(name))) {
                throw new Rejection(
                        Outcome.CHECK_MISMATCH,
                        "CHECK %s differs between the two sides of a pair: %s and %s"
                                .formatted(
                                        name,
                                        incumbent.getOrDefault(name, "(missing)"),
                                        candidate.getOrDefault(name, "(missing)")));
            }
        }
    }

    private static <T> T running(Supplier<MachineLock.Hold> turn, Build incumbent, Build candidate, Supplier<T> work) {
        try {
            return turn.get().during(work);
        } catch (MeasurementFailure failure) {
            boolean incumbentsFault =
                    !incumbent.equals(candidate) && failure.build().equals(incumbent);
            throw new Rejection(
                    failure.timedOut() ? Outcome.TIMEOUT : Outcome.NO_METRIC,
                    (incumbentsFault ? "on the incumbent's side: " : "") + failure.getMessage());
        }
    }

    private Direction direction() {
        return benchmark.metric().direction();
    }
}
