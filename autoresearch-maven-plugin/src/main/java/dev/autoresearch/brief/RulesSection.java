package dev.autoresearch.brief;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.Policy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The policy in plain words. */
public final class RulesSection {
    private RulesSection() {}

    public static String of(Policy policy) {
        List<String> rules = new ArrayList<>();
        rules.add("Change only files that match: "
                + String.join(", ", policy.scope().patterns()));
        rules.add("Never touch the policy, the benchmarks, or CI and agent configuration"
                + policy.offLimits().patterns().stream()
                        .map(pattern -> ", nor " + pattern)
                        .collect(Collectors.joining())
                + ".");
        rules.add("Add no secret. That, or touching a file that you may not, ends the session.");
        Stream.of(Allowance.values())
                .map(kind -> (policy.allows(kind) ? "You may " : "Do not ") + action(kind) + ".")
                .forEach(rules::add);
        rules.add("Change at most %s statements or lines, in at most %s files."
                .formatted(policy.diff().maxLines(), policy.diff().maxFiles()));
        rules.add("Behaviour must stay the same for all inputs, and every test must still run and pass.");
        return rules.stream().map(rule -> "- " + rule + "\n").collect(Collectors.joining("", "# Rules\n", ""));
    }

    private static String action(Allowance kind) {
        return switch (kind) {
            case TESTS -> "edit tests";
            case DEPENDENCIES -> "change dependencies";
            case BUILD -> "edit build files";
            case PRODUCTION_CONFIG -> "edit production configuration";
            case STATIC_STATE -> "add mutable static state, such as a cache";
            case SPECIAL_FILES -> "add links or binary files";
        };
    }
}
