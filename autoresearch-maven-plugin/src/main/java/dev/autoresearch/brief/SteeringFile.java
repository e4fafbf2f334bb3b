package dev.autoresearch.brief;

import dev.autoresearch.policy.change.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The note with which a user steers a session while it runs. */
public record SteeringFile(Path file) {
    /** Far more than a brief takes of it, so that a wrong file costs nothing. */
    private static final int MOST_BYTES_READ = 64 << 10;

    /** Empty where there is none, as in the instant in which an editor replaces it. */
    public String read() {
        try (InputStream in = Files.newInputStream(file)) {
            return Text.ofSource(in.readNBytes(MOST_BYTES_READ)).strip();
        } catch (NoSuchFileException none) {
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
