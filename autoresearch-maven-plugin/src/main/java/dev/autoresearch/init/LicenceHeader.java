package dev.autoresearch.init;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The notice with which a project's files begin. New files carry it too, so that RAT, Checkstyle and licence plugins
 * pass them.
 *
 * @param comment as it stands in Java or XML; empty where the project has none
 */
public record LicenceHeader(String comment) {
    private static final Pattern FIRST_COMMENT = Pattern.compile(
            "(?s)\\A\\uFEFF?\\s*+(?:<\\?xml.*?\\?>\\s*+)?(/\\*.*?\\*/|<!--.*?-->|(?:[ \\t]*+//[^\\n]*+\\n)++)");
    private static final Pattern NOTICE = Pattern.compile("(?i)licen[cs]e|copyright");
    private static final Pattern COMMENT_MARK = Pattern.compile("\\s*(\\*+/|-->)\\s*$|^\\s*(/\\*+-?|<!--|//+|\\*+)");

    /** The commonest header of the sources, or else that of the POM. */
    static LicenceHeader of(List<String> sources, String pom) {
        Map<String, Long> counts = sources.stream()
                .flatMap(source -> noticeIn(source).stream())
                .collect(groupingBy(identity(), LinkedHashMap::new, counting()));
        return new LicenceHeader(counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .or(() -> noticeIn(pom))
                .orElse(""));
    }

    /** Line for line, which is the form that licence plugins expect of YAML. A blank line ends it. */
    public String forYaml() {
        return comment.isEmpty()
                ? ""
                : Text.printable(comment)
                        .lines()
                        .map(line -> COMMENT_MARK.matcher(line).replaceAll("").stripTrailing())
                        .map(line -> line.isEmpty() || line.startsWith(" ") ? "#" + line : "# " + line)
                        .collect(joining("\n", "", "\n\n"));
    }

    String forJava() {
        return comment.startsWith("/") ? comment + "\n" : forYaml().replaceAll("(?m)^#", "//");
    }

    private static Optional<String> noticeIn(String text) {
        return FIRST_COMMENT
                .matcher(text.replace("\r\n", "\n"))
                .results()
                .map(match -> match.group(1).strip())
                .filter(NOTICE.asPredicate())
                .findFirst();
    }
}
