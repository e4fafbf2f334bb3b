package dev.autoresearch.moving;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a session is after, as far as the other tool's files say. Nothing here has a default. */
record Objective(
        @Nullable String goal,
        @Nullable String metric,
        @Nullable String direction) {
    private static final Pattern TITLE = Pattern.compile(
            "(?im)^#[ \\t]+(?:autoresearch[ \\t]*[:\\u2013\\u2014-][ \\t]*)?(?!autoresearch\\s*$)(\\S.*)$");
    private static final Pattern PRIMARY =
            Pattern.compile("(?im)^[ \\t*+_-]*primary(?: metric)?[ \\t*_]*:[ \\t*_]*(.*)$");

    /** One word in backticks, or one that stands alone before a bracket, comma or dash: not the start of a phrase. */
    private static final Pattern NAME =
            Pattern.compile("^`([\\w.\\u00b5]+)`|^([\\w.\\u00b5]+)\\**[ \\t]*(?:[(,\\u2013\\u2014]|-[ \\t]|$)");

    private static final Pattern DIRECTION = Pattern.compile("(?i)\\b(lower|higher)(?: is |[ _]?=? ?|_is_)better\\b");

    static Objective inPrompt(String markdown) {
        String primary = PRIMARY.matcher(markdown)
                .results()
                .findFirst()
                .map(line -> line.group(1).strip())
                .orElse("");
        List<String> directions = DIRECTION
                .matcher(primary)
                .results()
                .map(match -> match.group(1).toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        return new Objective(
                TITLE.matcher(markdown)
                        .results()
                        .findFirst()
                        .map(title -> title.group(1).strip())
                        .orElse(null),
                NAME.matcher(primary).results().findFirst().map(Objective::name).orElse(null),
                directions.size() == 1 ? directions.get(0) : null);
    }

    /** Fills the gaps. A direction belongs to its metric, so it is not taken from a source that names another. */
    Objective or(Objective other) {
        boolean sameMetric = metric == null || metric.equals(other.metric);
        return new Objective(
                goal != null ? goal : other.goal,
                metric != null ? metric : other.metric,
                metric != null && direction != null ? direction : sameMetric ? other.direction : null);
    }

    private static String name(MatchResult match) {
        return Optional.ofNullable(match.group(1)).orElseGet(() -> match.group(2));
    }
}
