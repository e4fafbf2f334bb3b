package dev.autoresearch.policy.change;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/** A file for tests. Each char of {@code contentId} is one byte of content. */
public record MemoryFile(String path, Mode mode, String contentId) implements FileVersion {
    public static MemoryFile of(String path, String text) {
        return of(path, text.getBytes(UTF_8));
    }

    public static MemoryFile of(String path, byte[] bytes) {
        return new MemoryFile(path, Mode.FILE, new String(bytes, ISO_8859_1));
    }

    @Override
    public byte[] bytes() {
        return contentId.getBytes(ISO_8859_1);
    }
}
