package dev.autoresearch.playbook.book;

import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.yaml.Document;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A playbook's file. What it does depends on its inputs, so its steps are read once those are known. */
public final class Playbook {
    private static final List<String> KEYS = List.of("description", "inputs", "steps", "result", "failOn", "sarif");

    /**
     * Given as {@code -Dautoresearch.<name>}.
     *
     * @param fallback null for an input that must be given
     */
    public record Input(String name, String about, @Nullable String fallback) {}

    private final String name;
    private final String description;
    private final List<Input> inputs;
    private final Document document;
    private final Function<String, Optional<String>> prompts;

    /** {@code prompts} reads the files beside the playbook. */
    Playbook(String name, Document document, Function<String, Optional<String>> prompts) {
        this.name = name;
        this.document = document.withKeysAmong(KEYS);
        this.prompts = prompts;
        description = document.get("description").text().strip();
        inputs = document.find("inputs").map(Document::entries).orElse(Map.of()).entrySet().stream()
                .map(entry -> input(entry.getKey(), entry.getValue()))
                .toList();
    }

    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    public List<Input> inputs() {
        return inputs;
    }

    /**
     * Reads the steps.
     *
     * @param given values for inputs; those of other playbooks are ignored
     * @param settings values that every playbook may use
     */
    public Script script(Map<String, String> given, Map<String, String> settings) {
        Map<String, String> values = new HashMap<>(settings);
        for (Input input : inputs) {
            String value = given.getOrDefault(input.name(), "").strip();
            if (!value.isEmpty()) {
                values.put(input.name(), value);
            } else if (input.fallback() != null) {
                values.put(input.name(), input.fallback());
            } else {
                throw new UserError("The playbook %s needs -Dautoresearch.%s=\"...\": %s"
                        .formatted(name, input.name(), input.about()));
            }
        }
        return new ScriptReader(new Values(values), prompts).read(name, document);
    }

    private static Input input(String name, Document input) {
        input.withKeysAmong(List.of("about", "default"));
        return new Input(
                name,
                input.get("about").text().strip(),
                input.find("default").map(Document::text).orElse(null));
    }
}
