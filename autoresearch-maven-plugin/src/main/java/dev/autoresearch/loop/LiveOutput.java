package dev.autoresearch.loop;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/**
 * The latest lines of a session's work, in a file that the dashboard follows. They are redacted and written in batches,
 * so that a child which floods its output costs no more than a quiet one.
 */
final class LiveOutput {
    private static final long LARGEST_BYTES = 256 << 10;
    private static final int MOST_LINES_IN_A_BATCH = 100;
    private static final int LONGEST_LINE = 2000;
    private static final long BATCH_MILLIS = 100;

    private final Path file;
    private final UnaryOperator<String> redactor;
    private final Deque<String> batch = new ArrayDeque<>();

    LiveOutput(Path file, UnaryOperator<String> redactor) {
        this.file = file;
        this.redactor = redactor;
    }

    synchronized void add(String line) {
        if (batch.isEmpty()) {
            CompletableFuture.delayedExecutor(BATCH_MILLIS, TimeUnit.MILLISECONDS)
                    .execute(this::flush);
        } else if (batch.size() == MOST_LINES_IN_A_BATCH) {
            batch.removeFirst();
        }
        batch.add(line.length() > LONGEST_LINE ? "(a line of " + line.length() + " characters)" : line);
    }

    synchronized void clear() {
        batch.clear();
        Folders.delete(file);
    }

    private synchronized void flush() {
        if (batch.isEmpty()) {
            return;
        }
        String text = redactor.apply(String.join("\n", batch)) + "\n";
        batch.clear();
        try {
            if (file.toFile().length() > LARGEST_BYTES) {
                Files.delete(file);
            }
            Files.writeString(file, text, CREATE, APPEND);
        } catch (IOException e) {
            // Nothing depends on this file, and the journal reports a full disk.
        }
    }
}
