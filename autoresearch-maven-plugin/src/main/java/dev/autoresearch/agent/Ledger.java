package dev.autoresearch.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Follows the JSON Lines files in which a program records a conversation while it lasts. */
final class Ledger {
    private static final int LONGEST_READ = 16 << 20;

    private final Path folder;
    private final Map<Path, Long> positions = new HashMap<>();

    Ledger(Path folder) {
        this.folder = folder;
    }

    void readNewLines(Consumer<String> reader) {
        try (Stream<Path> files = Files.find(
                folder,
                6,
                (file, attributes) ->
                        attributes.isRegularFile() && file.toString().endsWith(".jsonl"))) {
            for (Path file : files.toList()) {
                readNewLines(file, reader);
            }
        } catch (IOException | UncheckedIOException notThereYet) {
            // The program makes and moves these files as it goes, and the next look finds them.
        }
    }

    private void readNewLines(Path file, Consumer<String> reader) throws IOException {
        long position = positions.getOrDefault(file, 0L);
        try (InputStream stream = Files.newInputStream(file)) {
            stream.skipNBytes(position);
            byte[] bytes = stream.readNBytes(LONGEST_READ);
            int end = bytes.length;
            while (end > 0 && bytes[end - 1] != '\n') {
                end--;
            }
            positions.put(file, position + end);
            new String(bytes, 0, end, UTF_8).lines().forEach(reader);
        }
    }
}
