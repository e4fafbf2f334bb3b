package dev.autoresearch.init;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuiltModule;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the sources in which a change can move a benchmark. */
final class Scope {
    private Scope() {}

    /**
     * Patterns for the main sources of the modules that the benchmark's own module can load. A module of benchmarks is
     * no part of that, unless it is all there is.
     *
     * @param benchmarkFiles from the repository's root
     */
    static List<String> of(Build build, List<String> benchmarkFiles) {
        List<Path> files = benchmarkFiles.stream().map(build.root()::resolve).toList();
        List<BuiltModule> homes =
                files.stream().flatMap(file -> moduleOf(file, build)).distinct().toList();
        List<BuiltModule> reached = build.modules().stream()
                .filter(module -> homes.stream().anyMatch(home -> loads(home, module)))
                .toList();
        List<BuiltModule> subjects = reached.stream()
                .filter(module -> module.sourceRoots().stream()
                        .noneMatch(root -> files.stream().anyMatch(file -> file.startsWith(root))))
                .toList();
        return Stream.of(subjects, reached, build.modules())
                .map(modules -> patterns(modules, build.root()))
                .filter(patterns -> !patterns.isEmpty())
                .findFirst()
                .orElse(List.of("**/src/main/**"));
    }

    private static Stream<BuiltModule> moduleOf(Path file, Build build) {
        return build.modules().stream()
                .filter(module -> file.startsWith(module.directory()))
                .max(Comparator.comparingInt(module -> module.directory().getNameCount()))
                .stream();
    }

    private static boolean loads(BuiltModule home, BuiltModule module) {
        return home.equals(module)
                || home.testClassPath().stream().anyMatch(entry -> entry.startsWith(module.buildDirectory()));
    }

    private static List<String> patterns(List<BuiltModule> modules, Path root) {
        return modules.stream()
                .flatMap(Scope::mainFolders)
                .filter(folder -> folder.startsWith(root) && !folder.equals(root))
                .map(folder -> root.relativize(folder).toString().replace(File.separatorChar, '/'))
                .map(folder -> folder.replaceAll("[*?\\[#,{}$ ]", "[$0]") + "/**")
                .distinct()
                .toList();
    }

    private static Stream<Path> mainFolders(BuiltModule module) {
        Path conventional = module.directory().resolve("src/main");
        return module.sourceRoots().stream()
                .filter(folder -> Files.isDirectory(folder) && !folder.startsWith(module.buildDirectory()))
                .map(folder -> folder.startsWith(conventional) ? conventional : folder);
    }
}
