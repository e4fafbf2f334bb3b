package dev.autoresearch.policy;

import java.util.List;
import java.util.Optional;

/** A program with its arguments. */
public record Command(List<String> arguments) {
    public static Command shell(String script) {
        return new Command(List.of("sh", "-c", script));
    }

    /** The one string for the shell, if that is how it was given. */
    public Optional<String> script() {
        boolean isScript = arguments.size() == 3 && equals(shell(arguments.get(2)));
        return isScript ? Optional.of(arguments.get(2)) : Optional.empty();
    }

    @Override
    public String toString() {
        return script().orElseGet(() -> String.join(" ", arguments));
    }
}
