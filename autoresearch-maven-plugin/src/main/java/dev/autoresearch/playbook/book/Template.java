package dev.autoresearch.playbook.book;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with names in double braces. What is filled in is never searched for names again. */
public record Template(String text) {
    private static final Pattern NAME = Pattern.compile("\\{\\{\\s*+([A-Za-z][\\w.-]*+)\\s*+}}");

    public List<String> names() {
        return NAME.matcher(text).results().map(match -> match.group(1)).toList();
    }

    public String fill(UnaryOperator<String> values) {
        return NAME.matcher(text).replaceAll(match -> Matcher.quoteReplacement(values.apply(match.group(1))));
    }
}
