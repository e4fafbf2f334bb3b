package dev.autoresearch.measure.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.Harness;
import dev.autoresearch.harness.jmh.Wire;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.measure.Scratch;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Starts benchmark JVMs directly, with the options that a JMH host would give to its forks. */
record Launcher(ProcessRunner runner, Suites suites, Duration timeout) {
    static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1");

    /** Named, not linked: the class needs JMH, which the plugin does not have. */
    private static final String DRIVER = "dev.autoresearch.harness.jmh.Driver";

    private static final Path HINTS = Path.of("compiler-hints");

    /**
     * What sets one launch apart.
     *
     * @param overrides class files that go in front of everything else
     */
    record Extras(long seed, List<String> options, Map<Path, byte[]> overrides, Consumer<String> output) {
        static Extras of(long seed, List<String> options) {
            return new Extras(seed, options, Map.of(), line -> {});
        }
    }

    List<Declaration> list(Suite suite, Build build) {
        Extras extras = Extras.of(0, QUICK_START);
        try (Jvm jvm = start(suite, build, "Listing the JMH benchmarks, java", "", List.of(), extras)) {
            List<Declaration> declarations = Declaration.of(suite, jvm.ask(Wire.Request.LIST));
            jvm.dismiss();
            return declarations;
        }
    }

    Side load(Case benchmark, Build build, Extras extras) {
        return new Side(
                start(benchmark, build, extras),
                benchmark,
                benchmark.declaration().mode(),
                0);
    }

    Jvm start(Case benchmark, Build build, Extras extras) {
        Declaration declaration = benchmark.declaration();
        List<String> options = new ArrayList<>(extras.options());
        options.addAll(declaration.jvmOptions());
        return start(
                declaration.suite(),
                build,
                "The benchmark " + benchmark.label(),
                declaration.jvm(),
                declaration.compilerHints(),
                new Extras(extras.seed(), options, extras.overrides(), extras.output()));
    }

    private Jvm start(Suite suite, Build build, String subject, String java, List<String> hints, Extras extras) {
        Suites.Prepared prepared = suites.prepare(suite, build);
        Map<Path, byte[]> files = new HashMap<>(prepared.compiled());
        files.putAll(extras.overrides());
        files.put(HINTS, (String.join("\n", hints) + "\n").getBytes(UTF_8));
        Scratch scratch = Scratch.in(build);
        try {
            List<Path> classPath =
                    new ArrayList<>(List.of(Harness.location(), FileTree.write(scratch.folder(), files)));
            classPath.addAll(prepared.classPath());
            List<String> command = new ArrayList<>();
            command.add(java.isEmpty() ? build.tool("java") : java);
            command.addAll(extras.options());
            command.add("-XX:CompileCommandFile=" + scratch.folder().resolve(HINTS));
            command.addAll(List.of("-cp", ClassPaths.join(classPath), DRIVER));
            Invocation invocation = Invocation.of(command, suite.directory(build), timeout)
                    .withEnvironment(Map.of("AUTORESEARCH_SEED", Long.toString(extras.seed())))
                    .withLineListener(extras.output());
            return new Jvm(runner, build, subject, invocation, scratch);
        } catch (RuntimeException e) {
            scratch.close();
            throw e;
        }
    }
}
