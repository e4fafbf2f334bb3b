package dev.autoresearch.journal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import dev.autoresearch.policy.UserError;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Replays a journal. It only reads, so it can follow a session that is running. */
public final class JournalReader {
    private static final String STEP_LINE = "{\"type\":\"step\",";

    /** Most lines are steps, and an onlooker needs only the latest. */
    enum Steps {
        ALL,
        LATEST
    }

    /**
     * @param intactBytes where a last line begins that a crash has cut short; otherwise the file's size
     * @param endsLine whether those bytes end in a line break
     */
    record Replay(History history, int intactBytes, boolean endsLine) {}

    private JournalReader() {}

    /** The history of a missing journal is empty. */
    public static History read(Path file) {
        return replay(file, bytesOf(file)).history();
    }

    /** The same history, sooner: it does not look for damage in steps that are over. */
    public static History skim(Path file) {
        return replay(file, bytesOf(file), new History(), 1, Steps.LATEST, entry -> {})
                .history();
    }

    /** Every entry, for what needs more than the history keeps. */
    public static List<Entry> entries(Path file) {
        List<Entry> entries = new ArrayList<>();
        replay(file, bytesOf(file), new History(), 1, Steps.ALL, entries::add);
        return entries;
    }

    /** Whether a session got as far as making its ref, however damaged its journal may be. */
    public static boolean hasBaseline(Path file) {
        return new String(bytesOf(file), UTF_8).contains("{\"run\":0,");
    }

    /** The goal that a journal belongs to, from its first line, however damaged the rest may be. */
    public static Optional<String> goalOf(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (BufferedReader text = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            return text.lines()
                    .filter(line -> !line.isBlank())
                    .findFirst()
                    .flatMap(JournalFormat::read)
                    .map(entry -> entry.event() instanceof Event.Start start ? start.goal() : null);
        } catch (JsonParseException damaged) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Replay replay(Path file, byte[] bytes) {
        return replay(file, bytes, new History(), 1, Steps.ALL, entry -> {});
    }

    /** Adds the lines in {@code bytes} to the history, and shows the observer each one that it accepts. */
    static Replay replay(
            Path file, byte[] bytes, History history, int firstLine, Steps steps, Consumer<Entry> observer) {
        Consumer<Entry> accept = entry -> {
            history.add(readable(entry, file));
            observer.accept(entry);
        };
        // One character a byte, so that the JDK's fast searches give positions in the file.
        String raw = new String(bytes, ISO_8859_1);
        int firstStepRead = steps == Steps.ALL ? 0 : raw.lastIndexOf("\n" + STEP_LINE, raw.lastIndexOf('\n') - 1);
        int start = 0;
        for (int number = firstLine; start < bytes.length; number++) {
            int lineBreak = raw.indexOf('\n', start);
            int end = lineBreak < 0 ? bytes.length : lineBreak;
            boolean passedOver = start < firstStepRead && raw.startsWith(STEP_LINE, start);
            String line = passedOver ? "" : new String(bytes, start, end - start, UTF_8);
            try {
                if (!line.isBlank()) {
                    JournalFormat.read(line).ifPresent(accept);
                }
            } catch (JsonParseException | History.OutOfOrder e) {
                boolean torn = end == bytes.length && e instanceof JsonParseException && isCutShort(line);
                if (torn) {
                    return new Replay(history, start, true);
                }
                throw new DamagedJournal(file, number, String.valueOf(e.getMessage()));
            }
            start = end + 1;
        }
        return new Replay(history, bytes.length, start == bytes.length);
    }

    /** A power cut can leave zeros where the end of the file should be. */
    private static boolean isCutShort(String line) {
        return line.startsWith("{") || line.startsWith("\0");
    }

    private static Entry readable(Entry entry, Path file) {
        if (entry.event() instanceof Event.Config config && config.format() > Event.Config.FORMAT) {
            throw new UserError(file + " was written by a newer version of this plugin. Upgrade the plugin.");
        }
        return entry;
    }

    static byte[] bytesOf(Path file) {
        try {
            return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
