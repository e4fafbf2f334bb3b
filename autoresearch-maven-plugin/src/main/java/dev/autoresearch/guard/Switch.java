package dev.autoresearch.guard;

import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The hooks that a person can turn off, each with {@code AR_DISABLE_} before its name. */
enum Switch {
    DANGEROUS_CMD_BLOCK,
    PRIVACY_BLOCK,
    SCOUT_BLOCK,
    OFF_LIMITS_BLOCK,
    SESSION_INIT,
    SUBAGENT_CONTEXT,
    ITERATION_CONTEXT,
    SIMPLIFY_GATE,
    AUTO_RESUME;

    private static final Set<String> NO = Set.of("", "0", "false", "no");

    boolean isOn(Map<String, String> environment) {
        return !isSet(environment, name()) && !isSet(environment, "ALL");
    }

    private static boolean isSet(Map<String, String> environment, String name) {
        return !NO.contains(
                environment.getOrDefault("AR_DISABLE_".concat(name), "").toLowerCase(Locale.ROOT));
    }
}
