package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/** Names the constant that a regular expression is hoisted into. */
final class PatternNames {
    private static final Pattern WORD_BOUNDARY = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|[^A-Za-z0-9]+");
    private static final Set<String> FILLERS =
            Set.of("", "REGEX", "REGEXP", "PATTERN", "P", "M", "MATCHER", "GET", "IS", "STR", "STRING");
    private static final Pattern REPEATED = Pattern.compile("(.+?)(?:[+*]|\\{\\d,})?");
    private static final Map<String, String> WELL_KNOWN = Map.ofEntries(
            Map.entry("\\s", "WHITESPACE"),
            Map.entry(" ", "SPACES"),
            Map.entry("\\d", "DIGITS"),
            Map.entry("[0-9]", "DIGITS"),
            Map.entry("\\D", "NON_DIGITS"),
            Map.entry("[^0-9]", "NON_DIGITS"),
            Map.entry("\\w", "WORD"),
            Map.entry("\\W", "NON_WORD"),
            Map.entry("\\R", "LINE_BREAK"),
            Map.entry("\\r?\\n", "LINE_BREAK"),
            Map.entry("\r?\n", "LINE_BREAK"),
            Map.entry(",\\s", "COMMA"),
            Map.entry("\\s*,\\s", "COMMA"));

    private static final Pattern SHORT_SET = Pattern.compile("\\[(\\W|_)(\\W|_)]");
    private static final Map<Character, String> SYMBOLS = Map.ofEntries(
            Map.entry(' ', "SPACE"),
            Map.entry('"', "QUOTE"),
            Map.entry('%', "PERCENT"),
            Map.entry('&', "AMPERSAND"),
            Map.entry('\'', "APOSTROPHE"),
            Map.entry('+', "PLUS"),
            Map.entry(',', "COMMA"),
            Map.entry('-', "DASH"),
            Map.entry('.', "DOT"),
            Map.entry('/', "SLASH"),
            Map.entry(':', "COLON"),
            Map.entry(';', "SEMICOLON"),
            Map.entry('=', "EQUALS"),
            Map.entry('\\', "BACKSLASH"),
            Map.entry('_', "UNDERSCORE"),
            Map.entry('|', "PIPE"));
    private static final Map<Pattern, String> PARAPHRASES = Map.of(
            Pattern.compile("^([a-z0-9]{1,8})\\$$"), "TRAILING_%s",
            Pattern.compile("^([a-z0-9])\\+$"), "RUN_OF_%s",
            Pattern.compile("^\\[([a-z0-9]{2,8}|[a-z]-[a-z])]$"), "ANY_OF_%s",
            Pattern.compile("^\\^\\[([a-z0-9]{2,8}|[a-z]-[a-z])]$"), "LEADING_ANY_OF_%s",
            Pattern.compile("^\\[\\^([a-z0-9]{2,8}|[a-z]-[a-z])]$"), "NOT_%s");
    private static final int LONGEST_NAME = 30;

    private PatternNames() {}

    /** A constant's name, from what the expression was called, what it matches, or where its result goes. */
    static String of(Source source, Regex regex) {
        ExpressionTree argument = Source.bare(regex.arguments().get(0));
        String name = Stream.of(
                        source.element(argument) instanceof VariableElement named
                                ? constantCase(named.getSimpleName().toString())
                                : "",
                        constantCase(describe(regex.value())),
                        constantCase(initialised(source, argument)),
                        paraphrase(regex.value()).toUpperCase(Locale.ROOT),
                        constantCase(Member.around(source, argument).simpleName()))
                .filter(hint -> hint.length() > 2 && Character.isLetter(hint.charAt(0)))
                .findFirst()
                .orElse("REGEX");
        return Names.isDeclaredOrUsed(source, name) && !name.equals("REGEX") && !isHoisted(source, name)
                ? name + "_PATTERN"
                : name;
    }

    /** What a simple expression matches, in words, or nothing. */
    private static String describe(String regex) {
        if (regex.startsWith("^")) {
            String rest = describe(regex.substring(1));
            return rest.isEmpty() ? "" : "LEADING_" + rest;
        }
        Matcher repeated = REPEATED.matcher(regex);
        if (repeated.matches() && WELL_KNOWN.containsKey(repeated.group(1))) {
            return WELL_KNOWN.get(repeated.group(1));
        }
        Matcher set = SHORT_SET.matcher(regex);
        if (set.matches() && SYMBOLS.keySet().containsAll(List.of(regex.charAt(1), regex.charAt(2)))) {
            return spell(set.group(1)) + "_OR_" + spell(set.group(2));
        }
        Regex plain = new Regex(regex, 0, List.of());
        return plain.compiles()
                ? plain.literal()
                        .map(PatternNames::spell)
                        .filter(name -> name.length() <= LONGEST_NAME)
                        .orElse("")
                : "";
    }

    /** A short expression spelled out, for want of a name that says what it is for; or nothing. */
    private static String paraphrase(String regex) {
        return PARAPHRASES.entrySet().stream()
                .flatMap(form -> form.getKey()
                        .matcher(regex)
                        .results()
                        .map(match -> form.getValue().formatted(match.group(1).replace("-", "_TO_"))))
                .findFirst()
                .orElse("");
    }

    /** Text with its punctuation in words, except where that only joins words. */
    private static String spell(String text) {
        if (text.length() == 2 && text.charAt(0) == text.charAt(1)) {
            return "DOUBLE_" + spell(text.substring(1));
        }
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean joins = (c == '_' || c == ' ') && i > 0 && i < text.length() - 1;
            name.append(SYMBOLS.containsKey(c) && !joins ? "_" + SYMBOLS.get(c) + "_" : c);
        }
        return name.toString();
    }

    private static boolean isHoisted(Source source, String name) {
        return source.nodes(VariableTree.class)
                .anyMatch(field -> field.getName().contentEquals(name) && source.hasType(field, Pattern.class));
    }

    /** The name of the variable that an expression helps to initialise, or nothing. */
    private static String initialised(Source source, Tree expression) {
        Tree parent = source.parent(expression);
        if (parent instanceof ExpressionTree) {
            return initialised(source, parent);
        }
        return parent instanceof VariableTree variable ? variable.getName().toString() : "";
    }

    private static String constantCase(String name) {
        return WORD_BOUNDARY
                .splitAsStream(name)
                .map(word -> word.toUpperCase(Locale.ROOT))
                .filter(word -> !FILLERS.contains(word))
                .collect(Collectors.joining("_"));
    }
}
