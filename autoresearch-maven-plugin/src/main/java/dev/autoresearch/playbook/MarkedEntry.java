package dev.autoresearch.playbook;

import dev.autoresearch.io.Text;
import dev.autoresearch.playbook.book.Severity;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An entry with each judge's mark: a {@code score} and a {@code reason}. */
record MarkedEntry(Note entry, List<Note> marks) {
    static final int FULL_MARKS = 10;
    private static final List<String> TELLTALES = List.of(Note.BY, "score", "agreement", "remarks");

    /** Without what would tell a judge who wrote it, or that it has won before. */
    static Note blind(Note entry) {
        return entry.without(TELLTALES);
    }

    double mean() {
        return scores().average().orElse(0);
    }

    /** The mean score, times the level of each of these fields: 1 for low up to 4 for critical. */
    double weight(List<String> fields) {
        return fields.stream()
                .mapToDouble(field -> Severity.of(entry.get(field)).weight())
                .reduce(mean(), (product, level) -> product * level);
    }

    Note forDebate() {
        return blind(entry).with("remarks", remarks());
    }

    Note scored() {
        return entry.with("score", Text.number(mean()))
                .with(
                        "agreement",
                        scores().filter(score -> 2 * score >= FULL_MARKS).count() + " of " + marks.size())
                .with("remarks", remarks());
    }

    private IntStream scores() {
        return marks.stream().mapToInt(mark -> Integer.parseInt(mark.get("score")));
    }

    /** Sorted, so that their order names no judge. */
    private String remarks() {
        return marks.stream()
                .map(mark -> Text.oneLine(mark.get("reason"), 600))
                .sorted()
                .collect(Collectors.joining("\n"));
    }
}
