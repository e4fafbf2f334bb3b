package dev.autoresearch.build;

import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * How to start a child Maven like the caller's.
 *
 * @param arguments settings, toolchains, profiles, selected projects and user properties
 */
public record MavenLaunch(
        Path mavenHome, Path javaHome, Path localRepository, boolean offline, List<String> arguments) {
    /** Set in every child Maven's environment, so that it cannot start a session of its own. */
    public static final String CHILD_MARKER = "AUTORESEARCH_CHILD_MAVEN";

    public Path executable() {
        return mavenHome.resolve(File.separatorChar == '\\' ? "bin/mvn.cmd" : "bin/mvn");
    }

    /** A Maven with default settings, on this JVM's JDK. */
    public static MavenLaunch of(Path mavenHome, Path localRepository) {
        return new MavenLaunch(mavenHome, Path.of(System.getProperty("java.home")), localRepository, false, List.of());
    }
}
