package dev.autoresearch.measure.jmh;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.Build;
import dev.autoresearch.harness.jmh.Wire.Request;
import dev.autoresearch.io.Folders;
import dev.autoresearch.measure.Benchmark;
import dev.autoresearch.measure.FlightRecording;
import dev.autoresearch.measure.Metric;
import dev.autoresearch.measure.Pair;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The JMH benchmarks that an include pattern selects. */
public final class JmhBenchmark implements Benchmark {
    private static final long RECORDED_NANOS = Duration.ofSeconds(3).toNanos();
    private static final long MIN_RECORDED_NANOS = Duration.ofMillis(500).toNanos();

    private final Launcher launcher;
    private final List<Match> matches;
    private final Scale scale;

    private JmhBenchmark(Launcher launcher, List<Match> matches, Scale scale) {
        this.launcher = launcher;
        this.matches = matches;
        this.scale = scale;
    }

    /** Finds the benchmarks in the baseline, and runs each briefly to see how it can be measured. */
    public static JmhBenchmark open(
            Workload.Jmh workload, Duration timeout, Build baseline, ProcessRunner runner, Artifacts artifacts) {
        var launcher = new Launcher(runner, new Suites(runner, artifacts), timeout);
        List<Case> cases = Discovery.find(workload.include(), baseline, launcher);
        List<Match> matches = cases.stream()
                .map(each -> new Match(
                        launcher,
                        each,
                        Pacing.of(each.declaration(), Probe.of(each, baseline, launcher)),
                        new PauseWatch()))
                .toList();
        return new JmhBenchmark(launcher, matches, Scale.of(cases, workload.allocation()));
    }

    @Override
    public Metric metric() {
        return scale.primary();
    }

    @Override
    public Direction directionOf(String secondary) {
        return secondary.equals(scale.score().name()) ? scale.score().direction() : Direction.LOWER;
    }

    @Override
    public String method() {
        String pacing = matches.stream()
                .map(match -> match.pacing().describe())
                .distinct()
                .collect(joining("; "));
        return matches.size() == 1 ? pacing : "geometric mean of " + matches.size() + " cases; " + pacing;
    }

    @Override
    public Pair measure(Build incumbent, Build candidate, long seed) {
        var random = new SplittableRandom(seed);
        int sharedSeed = random.nextInt(Integer.MAX_VALUE);
        Map<String, Reading> before = new LinkedHashMap<>();
        Map<String, Reading> after = new LinkedHashMap<>();
        for (Match match : matches) {
            Match.Result result = match.play(incumbent, candidate, sharedSeed, random);
            before.put(match.benchmark().label(), result.incumbent());
            after.put(match.benchmark().label(), result.candidate());
        }
        return new Pair(scale.sample(before), scale.sample(after));
    }

    @Override
    public List<String> behaviourDifferences(Build incumbent, Build candidate) {
        return matches.stream()
                .flatMap(match ->
                        new ReturnValues(launcher, match.benchmark()).differences(incumbent, candidate).stream())
                .toList();
    }

    @Override
    public List<String> sourcePaths(Build build) {
        return matches.stream()
                .flatMap(match -> sources(match.benchmark().declaration(), build))
                .map(file -> Folders.slashed(build.root().relativize(file)))
                .distinct()
                .toList();
    }

    @Override
    public List<Path> record(Build build, Path folder) {
        long nanos = Math.max(MIN_RECORDED_NANOS, RECORDED_NANOS / matches.size());
        try (var recording = new FlightRecording(build)) {
            for (int i = 0; i < matches.size(); i++) {
                record(
                        matches.get(i),
                        build,
                        nanos,
                        recording.settings(),
                        recording.folder().resolve(i + ".jfr"));
            }
            return recording.moveTo(folder);
        }
    }

    private void record(Match match, Build build, long nanos, Path settings, Path file) {
        try (Side side =
                launcher.load(match.benchmark(), build, Launcher.Extras.of(0, FlightRecording.PRECISE_LINES))) {
            if (match.pacing().pinned()) {
                // This lets the driver see how much time a busy machine takes away, so that the recording can make up
                // for it.
                side.pin(Cpus.allowed(), Cpus.allowed());
            }
            if (!match.benchmark().declaration().singleShot()) {
                WarmUp.run(List.of(side), match.pacing().iterationNanos());
            }
            side.jvm().ask(Request.RECORD, settings, file);
            for (long left = nanos; left > 0; ) {
                left -= side.run(
                                match.benchmark().declaration().hasIterationFixture()
                                        ? match.pacing().iterationNanos()
                                        : MIN_RECORDED_NANOS)
                        .activeNanos();
            }
            Side.finish(List.of(side));
        }
    }

    /** A nested class is in the file of the outermost class, and JMH writes its name with dots. */
    private static Stream<Path> sources(Declaration declaration, Build build) {
        return Stream.iterate(
                        declaration.className(),
                        name -> name.contains("."),
                        name -> name.substring(0, name.lastIndexOf('.')))
                .flatMap(name -> declaration.suite().sourceRoots(build).stream()
                        .map(root -> root.resolve(name.replace('.', '/') + ".java")))
                .filter(Files::isRegularFile)
                .limit(1);
    }
}
