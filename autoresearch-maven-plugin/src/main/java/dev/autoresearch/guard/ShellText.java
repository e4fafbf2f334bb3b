package dev.autoresearch.guard;

import java.util.List;
import java.util.stream.Collectors;

/** Arguments as a line for a POSIX shell. */
public final class ShellText {
    private ShellText() {}

    public static String of(List<String> arguments) {
        return arguments.stream()
                .map(word -> word.matches("[\\w./:=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
