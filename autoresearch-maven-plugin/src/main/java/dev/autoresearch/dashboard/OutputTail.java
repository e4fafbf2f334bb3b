package dev.autoresearch.dashboard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Follows a session's output, which starts afresh when it has grown large. */
final class OutputTail {
    private static final int MOST_BYTES = 32 << 10;

    private final Path file;
    private long offset;

    OutputTail(Path file) {
        this.file = file;
    }

    /** The whole lines written since the last call, or the last of them if there are many. */
    String newLines() {
        long size = file.toFile().length();
        offset = size < offset ? 0 : offset;
        if (size == offset) {
            return "";
        }
        long start = Math.max(offset, size - MOST_BYTES);
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            in.skipNBytes(start);
            // One character a byte, so that positions in the text are positions in the file.
            String bytes = new String(in.readNBytes(MOST_BYTES), ISO_8859_1);
            int from = start == offset ? 0 : bytes.indexOf('\n') + 1;
            int to = bytes.lastIndexOf('\n') + 1;
            offset = start + to;
            return new String(bytes.substring(from, to).getBytes(ISO_8859_1), UTF_8);
        } catch (IOException replacedMeanwhile) {
            return "";
        }
    }
}
