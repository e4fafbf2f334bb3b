package dev.autoresearch.measure;

import dev.autoresearch.build.Build;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the user's benchmark command and reads what it prints. {@code environment} gives more variables for a tree. */
record CommandSampler(
        Workload.Script script, Duration timeout, ProcessRunner runner, Function<Path, Map<String, String>> environment)
        implements Sampler {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s;&|<>()='\"]+");

    @Override
    public Metric metric() {
        return new Metric(script.metric(), "", script.direction());
    }

    @Override
    public Sample sample(Build build, long seed) {
        var lines = new MetricLines(metric());
        Set<Path> before = Folders.everythingIn(build.root());
        try {
            return lines.sample(build, run(build, invocation(build, seed).withLineListener(lines)));
        } finally {
            // A result that one run leaves on disk would make the next one look fast.
            Folders.everythingIn(build.root()).stream()
                    .filter(path -> !before.contains(path))
                    .forEach(Folders::delete);
        }
    }

    @Override
    public List<Path> record(Build build, Path folder) {
        try (var recording = new FlightRecording(build)) {

            Map<String, String> options = Map.of("JAVA_TOOL_OPTIONS", recording.toolOptions());
            run(build, invocation(build, 0).withEnvironment(options));
            return recording.moveTo(folder);
        }
    }

    /** The files that the command names, as paths or as classes among the test sources. */
    @Override
    public List<String> sourcePaths(Build build) {
        return script.command().arguments().stream()
                .flatMap(argument -> Stream.concat(Stream.of(argument), BETWEEN_WORDS.splitAsStream(argument)))
                .flatMap(word -> filesNamed(word, build))
                .filter(file -> file.startsWith(build.root()) && Files.isRegularFile(file))
                .map(file -> Folders.slashed(build.root().relativize(file)))
                .distinct()
                .toList();
    }

    private static Stream<Path> filesNamed(String word, Build build) {
        try {
            Path source = Path.of(word.replace('.', '/') + ".java");
            return Stream.concat(
                    Stream.of(build.root().resolve(word).normalize()),
                    build.modules().stream()
                            .flatMap(module -> module.testSourceRoots().stream())
                            .map(root -> root.resolve(source)));
        } catch (InvalidPathException notAFileName) {
            return Stream.empty();
        }
    }

    private Invocation invocation(Build build, long seed) {
        String classPath = ClassPaths.join(build.testClassPath());
        return Invocation.of(script.command().arguments(), build.root(), timeout)
                .withEnvironment(environment.apply(build.root()))
                .withEnvironment(Map.of("CLASSPATH", classPath, "AUTORESEARCH_SEED", Long.toString(seed)));
    }

    private Completion run(Build build, Invocation invocation) {
        Completion completion = runner.run(invocation);
        if (!completion.succeeded()) {
            throw MeasurementFailure.of(build, "The benchmark command `" + script.command() + "`", completion);
        }
        return completion;
    }
}
