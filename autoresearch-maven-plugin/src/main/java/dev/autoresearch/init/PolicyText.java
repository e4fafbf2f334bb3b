package dev.autoresearch.init;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes a first policy.
 *
 * @param agent the one that the user asked for
 * @param packages whether the build has to go on past the tests
 */
record PolicyText(Survey survey, String goal, @Nullable String agent, List<String> buildArguments, boolean packages) {
    private static final Pattern PLAIN =
            Pattern.compile("(?!(?i:true|false|null)$)\\p{L}([\\p{L}\\p{N} ._-]*[\\p{L}\\p{N}])?");

    /** {@code benchmark} holds the keys below that one, in order. It and the scope are left out while they are empty. */
    String with(Map<String, String> benchmark, List<String> scope) {
        Policy defaults = Policy.DEFAULTS;
        StringBuilder text = new StringBuilder(survey.header().forYaml())
                .append(
                        "# What an unattended agent may do to this project. Edits take effect once they are committed.\n")
                .append("goal: " + scalar(goal) + "\n");
        if (!benchmark.isEmpty()) {
            text.append("\n# A change is kept only if it measures better here, and passes the tests.\nbenchmark:\n");
            benchmark.forEach((key, value) -> text.append("  " + key + ": " + scalar(value) + "\n"));
        }
        if (!scope.isEmpty()) {
            text.append(
                    "\n# What a change may touch. Tests, POMs and the benchmark are off limits in any case.\nscope:\n");
            scope.forEach(pattern -> text.append("  - " + scalar(pattern) + "\n"));
        }
        text.append("\n# The size of one change, and of the whole session.\n")
                .append("diff: {maxLines: " + defaults.diff().maxLines() + "}\n")
                .append("stop: {maxRuns: %s, maxMinutes: %s}\n"
                        .formatted(
                                defaults.stop().maxRuns(),
                                Text.number(defaults.stop().maxMinutes())));
        List<String> build = new ArrayList<>(packages ? List.of("goals: [package]") : List.of());
        if (!buildArguments.isEmpty()) {
            build.add(buildArguments.stream().map(PolicyText::scalar).collect(joining(", ", "args: [", "]")));
        }
        if (!build.isEmpty()) {
            text.append("\nbuild: {" + String.join(", ", build) + "}\n");
        }
        return text.append(agentLines()).toString();
    }

    private String agentLines() {
        if (agent != null) {
            return "\n# Who proposes changes.\nagent: {use: " + agent + "}\n";
        }
        List<String> installed = survey.agents();
        return "\n# Changes come from the built-in proposer, which needs no model. A coding agent finds more, at its own cost"
                + (installed.isEmpty() ? "" : ".\n# Installed here: " + String.join(", ", installed))
                + ".\n# agent: {use: " + (installed.isEmpty() ? "claude" : installed.get(0)) + "}\n";
    }

    private static String scalar(String value) {
        return PLAIN.matcher(value).matches() ? value : "'" + value.replace("'", "''") + "'";
    }
}
