package dev.autoresearch.playbook;

import dev.autoresearch.playbook.book.Severity;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One item of a list: a finding, an approach, an answer. Its fields keep their order. */
record Note(Map<String, String> fields) {
    static final String TITLE = "title";
    /** The voice that gave it. */
    static final String BY = "by";
    /** Why it was rejected. */
    static final String WHY = "why";

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    static Note titled(String title) {
        return new Note(Map.of(TITLE, title));
    }

    /** Empty where it has no such field. */
    String get(String name) {
        return fields.getOrDefault(name, "");
    }

    String title() {
        return get(TITLE);
    }

    Severity severity() {
        return Severity.of(get("severity"));
    }

    /** An empty value leaves the note as it is. */
    Note with(String name, String value) {
        if (value.isEmpty()) {
            return this;
        }
        Map<String, String> more = new LinkedHashMap<>(fields);
        more.put(name, value);
        return new Note(Collections.unmodifiableMap(more));
    }

    Note without(Collection<String> names) {
        Map<String, String> rest = new LinkedHashMap<>(fields);
        rest.keySet().removeAll(names);
        return new Note(Collections.unmodifiableMap(rest));
    }

    Note map(UnaryOperator<String> change) {
        Map<String, String> changed = new LinkedHashMap<>(fields);
        changed.replaceAll((name, value) -> change.apply(value));
        return new Note(Collections.unmodifiableMap(changed));
    }

    /** Equal for notes that say the same. A graver finding is never taken for a repeat of a milder one. */
    List<String> identity() {
        String words = WORD.matcher(title().toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.joining(" "));
        return get("path").isEmpty() ? List.of(words) : List.of(words, get("path"), get("line"), get("severity"));
    }

    /** For a prompt, which does not say whose it is. */
    String text() {
        return without(List.of(BY)).fields.entrySet().stream()
                .map(field -> field.getKey() + ": " + field.getValue().replace("\n", "\n  "))
                .collect(Collectors.joining("\n"));
    }
}
