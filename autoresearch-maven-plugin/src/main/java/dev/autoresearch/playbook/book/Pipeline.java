package dev.autoresearch.playbook.book;

import dev.autoresearch.policy.yaml.Document;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The playbooks that serve one kind of goal.
 *
 * @param words any of these, as whole words, selects it; none selects it for every goal
 * @param when a fact about the project without which it is passed over
 * @param with inputs for its playbooks, where the caller gives none
 * @param success the playbooks that must end as done
 * @param changes whether success also needs a kept commit, on which the build, the tests and the checks pass
 * @param cycles how often it may be gone through
 */
public record Pipeline(
        String name,
        List<String> words,
        @Nullable Fact when,
        List<String> playbooks,
        Map<String, String> with,
        List<String> success,
        boolean changes,
        int cycles) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    public enum Fact {
        /** The policy has one. */
        BENCHMARK,
        /** HEAD does not build, or fails its tests or checks. */
        RED
    }

    /** The first pipeline that suits the goal. Only facts that matter are asked for, since one takes a build. */
    public static Pipeline forGoal(String goal, Predicate<Fact> holds) {
        List<String> said = wordsOf(goal);
        return all().stream()
                .filter(pipeline -> pipeline.words.isEmpty()
                        || pipeline.words.stream()
                                .anyMatch(phrase -> Collections.indexOfSubList(said, wordsOf(phrase)) >= 0))
                .filter(pipeline -> pipeline.when == null || holds.test(pipeline.when))
                .findFirst()
                .orElseThrow();
    }

    public static List<Pipeline> all() {
        return Library.shipped("pipelines.yml").items().stream()
                .map(Pipeline::read)
                .toList();
    }

    /** The test of success, in words. */
    public String test() {
        return String.join(" and ", success) + (success.size() == 1 ? " ends" : " end") + " as done"
                + (changes ? ", on a new commit that passes the build, the tests and the checks" : "");
    }

    private static Pipeline read(Document entry) {
        Values values = new Values(Map.of());
        entry.withKeysAmong(List.of("name", "words", "when", "playbooks", "with", "success", "changes", "cycles"));
        return new Pipeline(
                entry.get("name").text(),
                values.texts(entry, "words"),
                entry.find("when").map(fact -> values.word(fact, Fact.class)).orElse(null),
                values.texts(entry, "playbooks"),
                entry.find("with").map(Document::entries).orElse(Map.of()).entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, input -> input.getValue().text())),
                values.texts(entry, "success"),
                values.flag(entry, "changes", false),
                values.number(entry, "cycles", 1, 1));
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
