package dev.autoresearch.policy;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who proposes changes. A {@code command} stands in place of {@code use}.
 *
 * @param model for every role that {@code models} does not name
 * @param web whether roles that research may search the web
 */
public record AgentSettings(
        Program use,
        @Nullable Command command,
        int repairs,
        Duration timeout,
        @Nullable String model,
        Map<String, String> models,
        boolean web) {
    public static final AgentSettings DEFAULTS =
            new AgentSettings(Program.BUILTIN, null, 3, Duration.ofMinutes(15), null, Map.of(), false);

    public enum Program {
        BUILTIN,
        CLAUDE,
        CODEX,
        GEMINI,
        OPENCODE,
        PI
    }

    public boolean isBuiltin() {
        return command == null && use == Program.BUILTIN;
    }

    public Optional<String> modelFor(String role) {
        return Optional.ofNullable(models.getOrDefault(role, model));
    }

    /** Models that were named for one program mean nothing to another. */
    public AgentSettings using(Program program) {
        boolean wereForAnother = command != null || (use != Program.BUILTIN && use != program);
        return wereForAnother
                ? new AgentSettings(program, null, repairs, timeout, null, Map.of(), web)
                : new AgentSettings(program, null, repairs, timeout, model, models, web);
    }

    public AgentSettings running(Command other) {
        return new AgentSettings(use, other, repairs, timeout, model, models, web);
    }
}
