package dev.autoresearch.init;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.autoresearch.io.ShellWord;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.UserError;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks among a project's JMH benchmarks where the goal leaves no doubt, and otherwise has the user pick. */
record JmhChoice(List<JmhMethod> all, Questions questions) {
    /** Each case has JVMs of its own in every pair, so many of them make every verdict slow. */
    private static final int MOST_CASES = 8;

    private static final int MOST_OFFERED = 20;

    /** An include pattern. */
    String forGoal(GoalWords goal) {
        List<JmhMethod> closest = goal.closest(all, method -> method.simpleType() + " " + method.method());
        List<List<JmhMethod>> classes = byClass(closest);
        if (closest.size() == 1 || (classes.size() == 1 && casesOf(closest) <= MOST_CASES)) {
            return patternFor(closest);
        }
        Stream<JmhMethod> ranked = Stream.concat(closest.stream(), all.stream()).distinct();
        List<List<JmhMethod>> options = byClass(ranked.toList()).stream()
                .flatMap(methods -> casesOf(methods) <= MOST_CASES
                        ? Stream.of(methods)
                        : methods.stream().map(List::of))
                .toList();
        List<String> lines = IntStream.range(0, options.size())
                .mapToObj(i -> "%3s  %s  (%s)"
                        .formatted(i + 1, patternFor(options.get(i)), Text.count(casesOf(options.get(i)), "case")))
                .toList();
        String menu =
                "The goal does not say which of these benchmarks to improve:\n" + Text.some(lines, MOST_OFFERED, "\n");
        String answer = questions
                .ask(menu + "\nIts number, or a pattern: ")
                .orElseThrow(() -> new UserError(menu + "\nRun again with one, as in "
                        + ShellWord.quoted("-Dautoresearch.jmh=" + patternFor(options.get(0)))));
        return IntStream.range(0, options.size())
                .filter(i -> answer.equals(Integer.toString(i + 1)))
                .mapToObj(i -> patternFor(options.get(i)))
                .findFirst()
                .orElse(answer);
    }

    /** The plainest pattern that selects these methods of one class, and no others. */
    String patternFor(List<JmhMethod> methods) {
        JmhMethod first = methods.get(0);
        String names = methods.size() == 1
                ? literal(first.method())
                : methods.stream().map(method -> literal(method.method())).collect(joining("|", "(", ")"));
        String type = literal(first.simpleType());
        return Stream.of(
                        type,
                        "\\." + type + "\\.",
                        type + "." + names,
                        type + "." + names + "$",
                        "\\." + type + "." + names + "$")
                .filter(pattern -> all.stream()
                        .filter(method ->
                                Pattern.compile(pattern).matcher(method.name()).find())
                        .collect(toSet())
                        .equals(Set.copyOf(methods)))
                .findFirst()
                .orElse("^" + literal(first.type()) + "." + names + "$");
    }

    private static String literal(String identifier) {
        return identifier.replace("$", "\\$");
    }

    private static List<List<JmhMethod>> byClass(List<JmhMethod> methods) {
        return List.copyOf(methods.stream()
                .collect(groupingBy(JmhMethod::type, LinkedHashMap::new, toList()))
                .values());
    }

    private static long casesOf(List<JmhMethod> methods) {
        return methods.stream().mapToLong(JmhMethod::cases).sum();
    }
}
