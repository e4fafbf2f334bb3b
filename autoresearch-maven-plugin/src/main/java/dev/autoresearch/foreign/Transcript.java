package dev.autoresearch.foreign;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Ids;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Turns another tool's claims into journal entries. */
final class Transcript {
    private static final int LONGEST_TEXT = 1000;

    private final UnaryOperator<String> safe;
    private final List<Entry> entries = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private int segment = -1;
    private boolean needsBaseline = true;
    private long first;
    private long latest;

    Transcript(UnaryOperator<String> safe) {
        this.safe = safe;
    }

    /** The next run is a new baseline. */
    void configure(String name, String metric, String unit, Direction direction) {
        add(new Event.Config(Event.Config.FORMAT, text(name), text(metric), text(unit), Ids.of(direction), "", ""));
        needsBaseline = true;
    }

    void add(Claim claim) {
        if (entries.isEmpty()) {
            configure("", "metric", "", Direction.LOWER);
        }
        segment += needsBaseline ? 1 : 0;
        first = first == 0 ? claim.timestamp() : first;
        latest = Math.max(latest, claim.timestamp());
        String word = claim.status().strip().toLowerCase(Locale.ROOT);
        String status = statusOf(word);
        String outcome = word.matches("[a-z][a-z\\d_-]{0,19}") ? word.replace('_', '-') : status;
        Map<String, Double> metrics = new LinkedHashMap<>();
        claim.metrics().forEach((name, value) -> metrics.put(text(name), value));
        add(new Event.Run(
                claim.run(),
                claim.commit().matches("\\p{XDigit}{4,40}") ? claim.commit() : "",
                status.equals("crash") ? Double.NaN : claim.metric(),
                metrics,
                status,
                text(claim.description()),
                segment,
                Map.of(),
                needsBaseline ? "baseline" : outcome.equals("baseline") ? status : outcome,
                claim.notes().entrySet().stream()
                        .map(note -> text(note.getKey() + ": " + note.getValue()))
                        .collect(Collectors.joining("\n")),
                List.of(),
                Map.of(),
                null,
                null,
                null,
                null,
                null));
        needsBaseline = false;
    }

    void skip(int line) {
        skipped.add(String.valueOf(line));
    }

    List<Entry> entries() {
        if (!skipped.isEmpty()) {
            add(new Event.Notice(
                    "unreadable",
                    "These lines could not be read, and are left out: " + Text.some(skipped, 10, ", ") + "."));
        }
        return entries;
    }

    /** The tools themselves read an unknown status as a keep. A win that nobody claimed is not shown here. */
    private static String statusOf(String word) {
        return switch (word) {
            case "keep", "keep (reworked)", "baseline", "fork-select" -> "keep";
            case "crash", "metric-error" -> "crash";
            case "checks_failed" -> "checks_failed";
            default -> "discard";
        };
    }

    private void add(Event event) {
        entries.add(new Entry(event, latest, (latest - first) / 1000.0));
    }

    private String text(String raw) {
        return Text.oneLine(safe.apply(raw), LONGEST_TEXT);
    }
}
