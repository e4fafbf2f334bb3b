package dev.autoresearch.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a Java source tells the compiler and Javadoc to keep quiet about. The source need not parse. */
final class Suppressions {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\"(?:\\\\.|(?!\"\"\").)*+(?:\"\"\")?"
                    + "|\"(?:\\\\.|[^\"\\n])*+\"?|'(?:\\\\.|[^'\\n])*+'?|\\p{javaJavaIdentifierPart}++|\\S");
    private static final Pattern HIDDEN = Pattern.compile("@hidden\\b");
    private static final List<String> AFTER_A_NAME = List.of("(", ")", "{", "=", ";", ":", "extends", "implements");

    private Suppressions() {}

    /** Whether a suppression is new, names a further warning, or stands on another declaration. */
    static boolean grow(String before, String after) {
        List<String> unused = in(before);
        return !in(after).stream().allMatch(unused::remove);
    }

    private static List<String> in(String source) {
        List<String> found = new ArrayList<>();
        HIDDEN.matcher(source).results().forEach(tag -> found.add(tag.group()));
        List<String> tokens = TOKEN.matcher(source)
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
                .toList();
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).equals("SuppressWarnings")) {
                int end = afterArguments(tokens, i + 1);
                String name = declaredName(tokens, end);
                tokens.subList(i + 1, end).stream()
                        .filter(token -> !token.matches("[(){},=]|value"))
                        .forEach(warning -> found.add(warning + " on " + name));
            }
        }
        return found;
    }

    /** Without its type, which a mend may well change. */
    private static String declaredName(List<String> tokens, int start) {
        int typeDepth = 0;
        String name = "";
        int i = start;
        while (i < tokens.size() && (typeDepth > 0 || !AFTER_A_NAME.contains(tokens.get(i)))) {
            String token = tokens.get(i++);
            switch (token) {
                case "@" -> i = afterArguments(tokens, i + 1);
                case "<" -> typeDepth++;
                case ">" -> typeDepth--;
                default -> name = typeDepth == 0 ? token : name;
            }
        }
        return name;
    }

    /** {@code start} itself, where no parenthesis opens there. */
    private static int afterArguments(List<String> tokens, int start) {
        int depth = 0;
        int i = start;
        while (i < tokens.size() && (depth > 0 || (i == start && tokens.get(i).equals("(")))) {
            String token = tokens.get(i++);
            depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
        }
        return i;
    }
}
