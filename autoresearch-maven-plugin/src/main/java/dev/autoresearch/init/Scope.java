package dev.autoresearch.init;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuiltModule;
import dev.autoresearch.io.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the sources in which a change can move a benchmark. */
final class Scope {
    private static final Pattern TEST_FRAMEWORK = Pattern.compile("junit-jupiter-api-.*|junit-4.*|testng-.*");

    private Scope() {}

    /**
     * Patterns for the main sources of the benchmark's module and of those that it depends on. Modules of benchmarks or
     * of test helpers judge a change, so they are left out unless they are all there is.
     *
     * @param benchmarkFiles from the repository's root
     */
    static List<String> of(Build build, List<String> benchmarkFiles) {
        List<Path> files = benchmarkFiles.stream().map(build.root()::resolve).toList();
        List<BuiltModule> homes =
                files.stream().flatMap(file -> moduleOf(file, build)).distinct().toList();
        List<BuiltModule> subjects = build.modules().stream()
                .filter(module -> !judges(module, files))
                .toList();
        return Stream.of(
                        loadedBy(homes, BuiltModule::compileClassPath, subjects),
                        loadedBy(homes, BuiltModule::testClassPath, subjects),
                        subjects,
                        build.modules())
                .map(modules -> patterns(modules, build.root()))
                .filter(patterns -> !patterns.isEmpty())
                .findFirst()
                .orElse(List.of("**/src/main/**"));
    }

    private static boolean judges(BuiltModule module, List<Path> benchmarkFiles) {
        return module.sourceRoots().stream()
                        .anyMatch(root -> benchmarkFiles.stream().anyMatch(file -> file.startsWith(root)))
                || module.compileClassPath().stream()
                        .anyMatch(entry ->
                                TEST_FRAMEWORK.matcher(entry.toFile().getName()).matches());
    }

    private static Stream<BuiltModule> moduleOf(Path file, Build build) {
        return build.modules().stream()
                .filter(module -> file.startsWith(module.directory()))
                .max(Comparator.comparingInt(module -> module.directory().getNameCount()))
                .stream();
    }

    private static List<BuiltModule> loadedBy(
            List<BuiltModule> homes, Function<BuiltModule, List<Path>> classPath, List<BuiltModule> modules) {
        List<Path> entries = homes.stream().map(classPath).flatMap(List::stream).toList();
        return modules.stream()
                .filter(module -> homes.contains(module)
                        || entries.stream().anyMatch(entry -> entry.startsWith(module.buildDirectory())))
                .toList();
    }

    private static List<String> patterns(List<BuiltModule> modules, Path root) {
        return modules.stream()
                .flatMap(Scope::mainFolders)
                .filter(folder -> folder.startsWith(root) && !folder.equals(root))
                .map(folder -> Folders.slashed(root.relativize(folder)))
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
