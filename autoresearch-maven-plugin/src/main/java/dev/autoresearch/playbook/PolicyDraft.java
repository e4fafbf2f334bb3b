package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.init.DraftTrial;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.yaml.Document;
import java.util.List;

/** Tries a policy that an agent wrote. It may name no command and grant nothing, as nobody has approved it. */
record PolicyDraft(Context context) {
    static final String FIELD = "policy";
    static final String FILE = "autoresearch.yaml";

    private static final List<String> KEYS = List.of("goal", "scope", "offLimits", "diff", "benchmark", "stop");
    private static final List<String> BENCHMARK_KEYS =
            List.of("jmh", "surefire", "maven", "metric", "direction", "minGain", "limits");

    Harvest tryOut(Note note) {
        String draft = note.get(FIELD) + "\n";
        try {
            Document.read(FILE, draft.getBytes(UTF_8))
                    .withKeysAmong(KEYS)
                    .get("benchmark")
                    .withKeysAmong(BENCHMARK_KEYS);
            context.close();
            return Harvest.accepting(
                    note.with("result", new DraftTrial(context.desk().workshop(), context.policy()).run(draft)));
        } catch (UserError faulty) {
            return Harvest.rejecting(note.without(List.of(FIELD)), String.valueOf(faulty.getMessage()));
        }
    }
}
