package dev.autoresearch.playbook;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks for.
 *
 * @param playbooks to run in a chain; none has the {@code goal} among the inputs pick a pipeline
 * @param handoff an earlier playbook's results, for the first of these
 * @param approval the commit that may be pushed, as typed on the command line
 */
public record Order(
        List<String> playbooks,
        Map<String, String> inputs,
        @Nullable Path handoff,
        @Nullable String approval) {
    public static final String GOAL = "goal";

    String goal() {
        return inputs.getOrDefault(GOAL, "").strip();
    }
}
