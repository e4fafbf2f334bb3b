package dev.autoresearch.agent;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The arguments, variables and settings of one call: a preset's layers that apply to it, with its facts filled in. */
record Launch(List<String> arguments, Map<String, String> environment, JsonObject settings) {
    private static final Pattern FACT = Pattern.compile("\\{(\\w+)}");

    static Launch of(Preset preset, Map<String, Object> given) {
        List<Layer> layers =
                preset.launch().stream().filter(layer -> layer.appliesTo(given)).toList();
        JsonObject settings = layers.stream()
                .map(layer -> filled(layer.settings(), given).getAsJsonObject())
                .reduce(new JsonObject(), JsonTrees::merged);

        Map<String, Object> facts = new HashMap<>(given);
        facts.put("settings", settings);
        facts.put(
                "tools",
                layers.stream().flatMap(layer -> layer.tools().stream()).collect(joining(",")));
        Map<String, String> environment = new HashMap<>();
        layers.forEach(layer ->
                layer.environment().forEach((name, value) -> environment.put(name, filled(value, facts))));
        List<String> arguments = layers.stream()
                .flatMap(layer -> layer.arguments().stream())
                .map(argument -> filled(argument, facts))
                .toList();
        return new Launch(arguments, environment, settings);
    }

    private static String filled(String template, Map<String, Object> facts) {
        return FACT.matcher(template)
                .replaceAll(name ->
                        Matcher.quoteReplacement(fact(name.group(1), facts).toString()));
    }

    /** In settings a fact stands alone, and keeps its type. */
    private static JsonElement filled(JsonElement template, Map<String, Object> facts) {
        if (template instanceof JsonObject members) {
            JsonObject object = new JsonObject();
            members.asMap().forEach((name, value) -> object.add(name, filled(value, facts)));
            return object;
        }
        if (template instanceof JsonArray elements) {
            JsonArray array = new JsonArray();
            elements.forEach(element -> array.add(filled(element, facts)));
            return array;
        }
        Matcher alone = FACT.matcher(template.getAsString());
        return alone.matches() ? new Gson().toJsonTree(fact(alone.group(1), facts)) : template;
    }

    private static Object fact(String name, Map<String, Object> facts) {
        return requireNonNull(facts.get(name), name);
    }
}
