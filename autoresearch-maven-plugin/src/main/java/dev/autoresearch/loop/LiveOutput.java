package dev.autoresearch.loop;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The latest lines of a session's work, in a file that the dashboard follows. */
final class LiveOutput {
    private static final long LARGEST_BYTES = 256 << 10;

    private final Path file;

    LiveOutput(Path file) {
        this.file = file;
    }

    synchronized void add(String text) {
        if (file.toFile().length() > LARGEST_BYTES) {
            Folders.delete(file);
        }
        try {
            Files.writeString(file, text + "\n", CREATE, APPEND);
        } catch (IOException e) {
            // Nothing depends on this file, and the journal reports a full disk.
        }
    }
}
