package dev.autoresearch.guard;

import dev.autoresearch.policy.change.FileVersion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file of a folder, as the rules read one of a commit.
 *
 * @param proposed its content if it does not exist yet
 */
record DiskFile(String path, Path location, String proposed) implements FileVersion {
    @Override
    public Mode mode() {
        return Mode.FILE;
    }

    @Override
    public String contentId() {
        return path;
    }

    @Override
    public long size() {
        return Files.isRegularFile(location) ? location.toFile().length() : proposed.length();
    }

    @Override
    public byte[] bytes() {
        try (InputStream content = open()) {
            return content.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public InputStream open() {
        try {
            return Files.isRegularFile(location)
                    ? Files.newInputStream(location)
                    : new ByteArrayInputStream(proposed.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
