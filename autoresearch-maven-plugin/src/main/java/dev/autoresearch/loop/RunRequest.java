package dev.autoresearch.loop;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.sandbox.OfflineMaven;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A call of the {@code run} goal.
 *
 * @param project the folder of the Maven project, anywhere in its repository
 */
public record RunRequest(Path project, Overrides overrides, OfflineMaven maven, Artifacts artifacts) {
    /** What the command line puts in place of the policy's values. */
    public record Overrides(
            @Nullable String profile,
            @Nullable String goal,
            @Nullable Integer maxRuns,
            @Nullable Double maxMinutes,
            @Nullable String agent,
            @Nullable Integer forks) {

        public static final Overrides NONE = new Overrides(null, null, null, null, null, null);
    }
}
