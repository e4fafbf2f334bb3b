package dev.autoresearch.build;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Properties;

/** This plugin's name to Maven. */
public final class ThisPlugin {
    private ThisPlugin() {}

    /** A goal of this very version, as it can be called anywhere. */
    public static String goal(String name) {
        return "dev.autoresearch:autoresearch-maven-plugin:"
                + version().map(version -> version + ":").orElse("") + name;
    }

    /** Empty in this project's own tests, which run before there is a jar. */
    public static Optional<String> version() {
        try (InputStream in = ThisPlugin.class.getResourceAsStream(
                "/META-INF/maven/dev.autoresearch/autoresearch-maven-plugin/pom.properties")) {
            Properties pom = new Properties();
            if (in != null) {
                pom.load(in);
            }
            return Optional.ofNullable(pom.getProperty("version"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
