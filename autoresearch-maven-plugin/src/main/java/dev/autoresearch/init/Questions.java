package dev.autoresearch.init;

import java.util.Optional;

/** Puts a question to the user. There is no answer without a terminal, or to an empty line. */
public interface Questions {
    Questions NOBODY = question -> Optional.empty();

    Optional<String> ask(String question);
}
