package dev.autoresearch.driven;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The agent keeps its context from run to run, so it gets the whole brief once and then what has changed. */
final class Briefing {
    private static final Pattern SECTION = Pattern.compile("(?m)^(?=# )");

    /** The agent has had each verdict that is added to these, and wrote each note. */
    private static final Set<String> KNOWN = Set.of("# What was tried", "# Notes from earlier attempts");

    private List<String> told = List.of();

    String inFull(String brief) {
        told = sections(brief);
        return brief;
    }

    String news(String brief) {
        List<String> before = told;
        told = sections(brief);
        List<String> headings = told.stream().map(Briefing::heading).toList();
        return Stream.concat(
                        told.stream().filter(section -> !before.contains(section)),
                        before.stream()
                                .map(Briefing::heading)
                                .filter(heading -> !headings.contains(heading))
                                .map(heading -> heading + "\nThis no longer applies."))
                .collect(joining("\n\n"));
    }

    private static List<String> sections(String brief) {
        return SECTION.splitAsStream(brief)
                .map(String::strip)
                .filter(section -> !KNOWN.contains(heading(section)))
                .toList();
    }

    private static String heading(String section) {
        return section.lines().findFirst().orElse("");
    }
}
