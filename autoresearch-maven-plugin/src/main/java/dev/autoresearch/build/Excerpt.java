package dev.autoresearch.build;

import dev.autoresearch.io.Text;
import dev.autoresearch.process.Completion;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Cuts a build's output down to what a person or an agent needs in order to mend it. */
final class Excerpt {
    private static final int MAX_LINES = 40;
    private static final int MAX_LINE_LENGTH = 600;
    /** Warnings that point at code are errors under -Werror, and are how linters report. */
    private static final Pattern USEFUL = Pattern.compile("^\\[(ERROR|FATAL)]|^\\[WARN(ING)?] \\S+\\.java:");

    private static final Pattern BOILERPLATE = Pattern.compile("^\\[\\w+]\\s*|\\s*-> \\[Help \\d+]$");
    private static final Pattern ADVICE = Pattern.compile("To see the full stack trace|Re-run Maven using"
            + "|For more information about the errors|\\[Help \\d+]|After correcting the problems|mvn (<args>|\\[args])"
            + "|COMPILATION ERROR");

    private static final Pattern WARNING = Pattern.compile("^\\[WARN(?:ING)?] (.+\\.java:\\[\\d.*)");

    private Excerpt() {}

    /** The compiler's warning, where a line of Maven's output is one. */
    static Optional<String> warning(String line) {
        return WARNING.matcher(Text.printable(line)).results().findFirst().map(match -> match.group(1));
    }

    static String fromRoot(String line, Path root) {
        return Text.cut(line.replace(root + File.separator, ""), MAX_LINE_LENGTH);
    }

    static String ofMaven(Completion completion, Path root) {
        List<String> errors = Text.printable(completion.output() + "\n" + completion.errors())
                .lines()
                .filter(USEFUL.asPredicate())
                .map(line -> BOILERPLATE.matcher(line).replaceAll(""))
                .filter(line -> !line.isBlank() && !ADVICE.matcher(line).lookingAt())
                .distinct()
                .toList();
        return errors.isEmpty()
                ? "Maven " + completion.ending() + ".\n"
                        + of(completion.tail(15).lines().toList(), root)
                : of(errors, root);
    }

    static String of(List<String> lines, Path root) {
        List<String> shown = lines.stream().map(line -> fromRoot(line, root)).toList();
        return Text.printable(Text.some(shown, MAX_LINES, "\n"));
    }
}
