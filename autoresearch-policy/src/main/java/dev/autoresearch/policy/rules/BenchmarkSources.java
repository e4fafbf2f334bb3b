package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.change.Tree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds benchmarks and their data in the tree that a change starts from. */
final class BenchmarkSources {
    private static final String JMH = "org.openjdk.jmh";
    private static final PathPatterns BY_PATH = PathPatterns.of(
            "**/src/jmh",
            "**/meta-inf/benchmarklist",
            "**/meta-inf/compilerhints",
            "jmh_generated",
            "**/meta-inf/services/org.openjdk.jmh.*");

    private final Tree tree;
    private final Map<String, Boolean> isInModule = new HashMap<>();

    BenchmarkSources(Tree tree) {
        this.tree = tree;
    }

    Optional<String> describe(AuditedFile file) {
        if (BY_PATH.matches(file.folded()) || usesJmh(file)) {
            return Optional.of("part of a benchmark");
        }
        return isInBenchmarkModule(PathNames.parent(file.path()))
                ? Optional.of("part of a benchmark module")
                : Optional.empty();
    }

    private static boolean usesJmh(AuditedFile file) {
        return file.isJava()
                && file.java()
                        .map(java -> java.uses(JMH))
                        .orElseGet(() -> file.text().orElse("").contains(JMH));
    }

    /** The root module is never one: it holds the code under measurement too. */
    private boolean isInBenchmarkModule(String start) {
        for (String folder = start; !folder.isEmpty(); folder = PathNames.parent(folder)) {
            if (isInModule.computeIfAbsent(folder, this::isBenchmarkModule)) {
                return true;
            }
        }
        return false;
    }

    private boolean isBenchmarkModule(String folder) {
        Optional<String> pom =
                tree.file(folder + "pom.xml").map(AuditedFile::new).flatMap(AuditedFile::text);
        // Nor is a project that sits in a subfolder of its repository.
        if (pom.isEmpty() || !(hasPomAbove(folder) || pom.get().contains("<parent>"))) {
            return false;
        }
        String name = PathNames.fold(folder.substring(PathNames.parent(folder).length(), folder.length() - 1));
        if (name.matches("(.*[-_.])?(jmh|bench|(micro)?benchmarks?)")) {
            return true;
        }
        return pom.get().contains(JMH) && (name.matches(".*(bench|jmh|\\bperf).*") || isMostlyJmh(folder));
    }

    private boolean hasPomAbove(String folder) {
        String above = PathNames.parent(folder);
        return tree.file(above + "pom.xml").isPresent() || (!above.isEmpty() && hasPomAbove(above));
    }

    private boolean isMostlyJmh(String folder) {
        List<String> sources = tree.pathsIn(folder + "src/main/")
                .filter(path -> path.endsWith(".java"))
                .limit(20)
                .toList();
        long benchmarks = sources.stream()
                .flatMap(path -> tree.file(path).stream())
                .filter(file -> usesJmh(new AuditedFile(file)))
                .count();
        return benchmarks * 2 > sources.size();
    }
}
