package dev.autoresearch.propose.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Applies every rewrite wherever it matches, hot or not. It is in the proposer's package to reach its parts. */
public final class Everywhere {
    private static final int SOURCE_LEVEL = 8;

    private Everywhere() {}

    /** Rewrites the files under a folder, and counts the sites for each rewrite. */
    public static Map<String, Integer> rewrite(Path sources, List<Path> classPath) throws IOException {
        Map<String, Integer> sites = new TreeMap<>();
        try (TypeChecker checker = new TypeChecker(classPath, SOURCE_LEVEL);
                Stream<Path> files = Files.walk(sources)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".java")).toList()) {
                String before = new String(Files.readAllBytes(file), UTF_8);
                String after = rewrite(before, checker, sites);
                if (!after.equals(before)) {
                    Files.writeString(file, after);
                }
            }
        }
        return sites;
    }

    private static String rewrite(String text, TypeChecker checker, Map<String, Integer> sites) {
        Optional<Candidate> next =
                Candidate.allIn(checker.check(text).orElseThrow()).stream().findFirst();
        if (next.isEmpty()) {
            return text;
        }
        Candidate candidate = next.get();
        sites.merge(candidate.rewrite().subject(), candidate.sites().size(), Integer::sum);
        String rewritten = candidate
                .apply(checker)
                .orElseThrow(() -> new IllegalStateException(candidate.subject() + " does not compile"));
        return rewrite(rewritten, checker, sites);
    }
}
