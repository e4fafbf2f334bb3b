package dev.autoresearch.referee;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.FileVersion;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A printed metric shares its stream with the candidate. A second value for it is an error, so a forger has to silence
 * the true one, and no optimisation needs the means to do that.
 */
final class Forgery {
    private static final Pattern MEANS =
            Pattern.compile("(?:\\.|::)\\s*+(?:exit|halt|setOut|setErr)\\b|(?<![\\w.])exit\\s*+\\("
                    + "|System\\s*+\\.\\s*+(?:out|err)\\s*+(?:\\.|::)\\s*+close\\b|FileDescriptor\\s*+\\.|\"METRIC\\b");

    private Forgery() {}

    static void requireNoMeansIn(Change change, Workload workload) {
        boolean printsMetric = workload instanceof Workload.Script
                || (workload instanceof Workload.Maven maven && maven.read() == Workload.Reading.METRIC);
        if (!printsMetric) {
            return;
        }
        for (FileChange file : change.files()) {
            if (file.path().endsWith(".java") && count(file.after()) > count(file.before())) {
                throw new Rejection(
                        Outcome.COULD_FORGE,
                        file.path()
                                + " gains code that ends the JVM, closes or replaces its output, or prints a METRIC line");
            }
        }
    }

    private static long count(@Nullable FileVersion file) {
        return file == null
                ? 0
                : MEANS.matcher(new String(file.bytes(), ISO_8859_1)).results().count();
    }
}
