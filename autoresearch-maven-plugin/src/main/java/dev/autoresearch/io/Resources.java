package dev.autoresearch.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The text files that ship in the plugin. */
public final class Resources {
    private Resources() {}

    /** One that lies beside the class. */
    public static String text(Class<?> owner, String name) {
        try (InputStream content = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
