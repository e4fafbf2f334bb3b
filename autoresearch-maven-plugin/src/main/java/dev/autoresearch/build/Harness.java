package dev.autoresearch.build;

import dev.autoresearch.harness.build.Protocol;
import dev.autoresearch.io.ClassPaths;
import java.nio.file.Path;

/** The code that runs inside child JVMs. */
public final class Harness {
    private Harness() {}

    /** Its jar, or in this project's own tests its folder. */
    public static Path location() {
        return ClassPaths.locationOf(Protocol.class);
    }
}
