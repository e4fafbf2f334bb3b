package dev.autoresearch.init;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** What a goal's words say about what to measure. */
record GoalWords(String goal) {
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final Set<String> EMPTY_WORDS = Set.of(
            "a",
            "an",
            "and",
            "the",
            "of",
            "in",
            "on",
            "to",
            "for",
            "up",
            "with",
            "make",
            "speed",
            "fast",
            "faster",
            "less",
            "test",
            "tests",
            "bench",
            "benchmark",
            "performance");
    private static final Pattern ALLOCATION = Pattern.compile("(?i)\\b(allocat(e|es|ing|ions?)|garbage|gc|memory)\\b");
    private static final Pattern SPEED = Pattern.compile("(?i)\\b(fast|quick|speed|latency|throughput)");
    private static final Pattern READ_FROM_A_BUILD = Pattern.compile(
            "(?i)\\b(coverage|mutation score|(lint|compiler|checkstyle|pmd|spotbugs) (warnings|violations|findings)"
                    + "|(shrink|smaller) (the )?jar|jar (size|smaller)|build time|the build faster|speed up the build)\\b");
    private static final int SHORTEST_STEM = 4;
    private static final int LONGEST_ENDING = 3;

    boolean isAboutAllocation() {
        return ALLOCATION.matcher(goal).find() && !SPEED.matcher(goal).find();
    }

    /** Whether it is about something that no run of the code shows. */
    boolean isAboutTheBuild() {
        return READ_FROM_A_BUILD.matcher(goal).find();
    }

    /** The items whose names have most of the goal's words, which is all of them where none has any. */
    <T> List<T> closest(Collection<T> items, Function<T, String> name) {
        long best = items.stream().map(name).mapToLong(this::wordsIn).max().orElse(0);
        return items.stream().filter(item -> wordsIn(name.apply(item)) == best).toList();
    }

    private long wordsIn(String name) {
        List<String> others = words(name);
        return words(goal).stream()
                .filter(word -> others.stream().anyMatch(other -> shareAStem(word, other)))
                .count();
    }

    private static List<String> words(String text) {
        return BETWEEN_WORDS
                .splitAsStream(text)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty() && !EMPTY_WORDS.contains(word))
                .distinct()
                .toList();
    }

    /** As do parse, parser and parsing. */
    private static boolean shareAStem(String one, String other) {
        int common = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return common < 0 || common >= Math.max(SHORTEST_STEM, Math.min(one.length(), other.length()) - LONGEST_ENDING);
    }
}
