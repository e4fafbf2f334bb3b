package dev.autoresearch.playbook.book;

import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.yaml.Document;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Reads a playbook's settings, any of which may name an input. */
record Values(Map<String, String> inputs) {
    private static final int LARGEST = 1000;

    String text(Document value) {
        Template template = new Template(value.text().strip());
        requireKnown(value, template, inputs.keySet());
        return template.fill(name -> Objects.requireNonNull(inputs.get(name)));
    }

    List<String> texts(Document map, String key) {
        return map.find(key).map(Document::items).orElse(List.of()).stream()
                .map(this::text)
                .toList();
    }

    int number(Document map, String key, int least, int fallback) {
        return map.find(key).map(value -> number(value, least)).orElse(fallback);
    }

    int number(Document value, int least) {
        String text = text(value);
        if (!text.matches("\\d{1,4}") || Integer.parseInt(text) < least || Integer.parseInt(text) > LARGEST) {
            throw wrong(value, "must be a whole number from " + least + " to " + LARGEST + ".");
        }
        return Integer.parseInt(text);
    }

    boolean flag(Document map, String key, boolean fallback) {
        return map.find(key)
                .map(value -> switch (text(value).toLowerCase(Locale.ROOT)) {
                    case "true", "yes" -> true;
                    case "false", "no" -> false;
                    default -> throw wrong(value, "must be true or false.");
                })
                .orElse(fallback);
    }

    <E extends Enum<E>> E word(Document value, Class<E> type) {
        return word(value, text(value), type);
    }

    /** A list, or text with commas, which is how an input gives several. */
    <E extends Enum<E>> Set<E> words(Document value, Class<E> type) {
        Set<E> words = EnumSet.noneOf(type);
        for (Document item : value.items()) {
            Arrays.stream(text(item).split(",", -1)).forEach(word -> words.add(word(item, word.strip(), type)));
        }
        return words;
    }

    static void requireKnown(Document place, Template template, Collection<String> known) {
        for (String name : template.names()) {
            if (!known.contains(name)) {
                throw place.problem("uses {{" + name + "}}, which is nothing here. "
                        + Document.suggest(name, new TreeSet<>(known)));
            }
        }
    }

    private static <E extends Enum<E>> E word(Document place, String word, Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> Ids.of(constant).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> wrong(
                        place,
                        "has an unknown value. "
                                + Document.suggest(
                                        word, constants.stream().map(Ids::of).toList())));
    }

    private static UserError wrong(Document value, String predicate) {
        return value.problem(predicate
                + new Template(value.text())
                        .names().stream()
                                .findFirst()
                                .map(input -> " It comes from -Dautoresearch." + input + ".")
                                .orElse(""));
    }
}
