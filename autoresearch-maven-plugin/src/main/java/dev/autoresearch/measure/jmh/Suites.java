package dev.autoresearch.measure.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuiltModule;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.io.Folders;
import dev.autoresearch.measure.MeasurementFailure;
import dev.autoresearch.measure.Scratch;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/** Makes a suite runnable in a build, compiling whatever Maven did not. */
final class Suites {
    private static final int CACHED_HARNESSES = 32;
    private static final Duration COMPILE_TIMEOUT = Duration.ofMinutes(10);

    private final ProcessRunner runner;
    private final Artifacts artifacts;
    private final JmhJars jmh;
    private final Map<List<Object>, Map<Path, byte[]>> cache = new LinkedHashMap<>(16, 0.75f, true);

    /** @param compiled classes and resources that belong in front of the class path */
    record Prepared(Map<Path, byte[]> compiled, List<Path> classPath) {}

    Suites(ProcessRunner runner, Artifacts artifacts) {
        this.runner = runner;
        this.artifacts = artifacts;
        this.jmh = new JmhJars(artifacts);
    }

    boolean hasBenchmarks(Suite suite, Build build) {
        return (suite.isBuilt() && ClassFiles.hasHarness(suite.classes(build)))
                || !prepare(suite, build).compiled().isEmpty();
    }

    synchronized Prepared prepare(Suite suite, Build build) {
        List<Path> classPath = new ArrayList<>(suite.classPath(build));
        if (suite.isBuilt()) {
            boolean complete = ClassFiles.hasHarness(suite.classes(build));
            return new Prepared(complete ? Map.of() : fromClasses(suite, build, classPath), classPath);
        }
        classPath.add(0, suite.sourceRoots(build).get(0).resolveSibling("resources"));
        if (suite.kind() == Suite.Kind.UNLISTED) {
            classPath.addAll(UnlistedModule.libraries(suite.directory(build), build, artifacts));
        }
        classPath.addAll(jmh.missingFrom(classPath));
        return new Prepared(fromSources(suite, build, classPath), classPath);
    }

    /** Since JDK 23, javac runs no processor that is merely on the class path. */
    private Map<Path, byte[]> fromClasses(Suite suite, Build build, List<Path> classPath) {
        return cached(List.of(suite, build.digest()), () -> {
            Map<String, byte[]> annotated = ClassFiles.annotated(suite.classes(build));
            List<String> topLevel = annotated.keySet().stream()
                    .map(name -> name.replaceFirst("\\$.*", "").replace('/', '.'))
                    .distinct()
                    .toList();
            return cached(List.of(suite, digest(annotated.values())), () -> compile(suite, build, classPath, topLevel));
        });
    }

    /** A benchmark is compiled again when the constants or signatures that it was compiled against change. */
    private Map<Path, byte[]> fromSources(Suite suite, Build build, List<Path> classPath) {
        Path root = suite.sourceRoots(build).get(0);
        Map<Path, byte[]> sources = FileTree.read(root, ".java");
        sources.remove(Path.of("module-info.java"));
        List<UUID> content = digest(sources.values());
        return cached(List.of(suite, content, build.digest()), () -> {
            List<Object> key = new ArrayList<>(List.of(suite, content));
            for (Path entry : classPath) {
                key.add(
                        Files.isDirectory(entry)
                                ? UUID.nameUUIDFromBytes(ClassFiles.api(
                                                FileTree.read(entry, ".class").values())
                                        .getBytes(UTF_8))
                                : String.valueOf(entry.getFileName()));
            }
            List<String> files = sources.keySet().stream()
                    .map(file -> root.resolve(file).toString())
                    .toList();
            return cached(key, () -> compile(suite, build, classPath, files));
        });
    }

    /** Runs JMH's processor over source files or the names of compiled classes, and compiles what it generates. */
    private Map<Path, byte[]> compile(Suite suite, Build build, List<Path> classPath, List<String> inputs) {
        if (inputs.isEmpty()) {
            return Map.of();
        }
        try (Scratch scratch = Scratch.in(build)) {
            Path classes = Folders.create(scratch.folder().resolve("classes"));
            Path generated = Folders.create(scratch.folder().resolve("generated"));
            List<String> command = new ArrayList<>(List.of(
                    build.tool("javac"),
                    "-J-XX:TieredStopAtLevel=1",
                    "-J-XX:+UseSerialGC",
                    "-g",
                    "-nowarn",
                    "-implicit:none"));
            command.addAll(List.of(
                    "-encoding",
                    suite.built(build).map(BuiltModule::encoding).orElse(UTF_8).name()));
            command.addAll(List.of("-processor", "org.openjdk.jmh.generators.BenchmarkProcessor"));
            command.addAll(List.of("-processorpath", ClassPaths.join(jmh.processorPath(classPath))));
            command.addAll(
                    List.of("-cp", ClassPaths.join(classPath), "-d", classes.toString(), "-s", generated.toString()));
            command.addAll(inputs);
            Completion javac = runner.run(Invocation.of(command, suite.directory(build), COMPILE_TIMEOUT));
            if (!javac.succeeded()) {
                String subject = "Compiling the benchmarks in "
                        + suite.sourceRoots(build).stream()
                                .map(build.root()::relativize)
                                .toList() + ", javac";
                throw MeasurementFailure.of(build, subject, javac);
            }
            return ClassFiles.hasHarness(classes) ? FileTree.read(classes, "") : Map.of();
        }
    }

    private Map<Path, byte[]> cached(List<Object> key, Supplier<Map<Path, byte[]>> compute) {
        Map<Path, byte[]> files = cache.get(key);
        if (files == null) {
            files = compute.get();
            cache.put(key, files);
            if (cache.size() > CACHED_HARNESSES) {
                cache.remove(cache.keySet().iterator().next());
            }
        }
        return files;
    }

    private static List<UUID> digest(Collection<byte[]> files) {
        return files.stream().map(UUID::nameUUIDFromBytes).toList();
    }
}
