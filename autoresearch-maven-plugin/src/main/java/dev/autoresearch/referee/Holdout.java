package dev.autoresearch.referee;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.autoresearch.build.Build;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.util.List;
import java.util.stream.Stream;

/** The second workload, of which an agent learns nothing. */
final class Holdout {
    private Holdout() {}

    /** The reason goes into the next brief, so it gives away nothing of the holdout. */
    static void requireNoWorse(Scales holdout, Build incumbent, Build candidate) {
        try {
            if (holdout.lookForLoss(incumbent, candidate, 1).decision() == Decision.NO_GAIN) {
                holdout.requireSameBehaviour(incumbent, candidate);
                return;
            }
        } catch (Rejection failed) {
            throw new Rejection(Outcome.HOLDOUT, "the hidden benchmark failed or gave other results");
        }
        throw new Rejection(Outcome.HOLDOUT, "the hidden benchmark may have got worse");
    }

    /** Its sources, where there is no build to ask. This errs towards naming too many. */
    static List<String> suspects(Workload workload, Tree tree) {
        List<String> words = Stream.of(selector(workload).split("[^\\p{L}\\p{N}_]+"))
                .filter(word -> word.length() > 2)
                .toList();
        return tree.paths().stream()
                .filter(path -> isNamed(path, words) || (workload instanceof Workload.Jmh && usesJmh(path, tree)))
                .toList();
    }

    private static String selector(Workload workload) {
        if (workload instanceof Workload.Jmh jmh) {
            return jmh.include();
        }
        if (workload instanceof Workload.Script script) {
            return String.join(" ", script.command().arguments());
        }
        return workload instanceof Workload.Surefire surefire ? surefire.tests() : "";
    }

    private static boolean isNamed(String path, List<String> words) {
        String stem = path.substring(path.lastIndexOf('/') + 1).replaceFirst("\\.[^.]*$", "");
        return !("/" + path).contains("/src/main/") && words.stream().anyMatch(stem::contains);
    }

    private static boolean usesJmh(String path, Tree tree) {
        return path.endsWith(".java")
                && tree.file(path)
                        .filter(file -> new String(file.bytes(), ISO_8859_1).contains("org.openjdk.jmh"))
                        .isPresent();
    }
}
