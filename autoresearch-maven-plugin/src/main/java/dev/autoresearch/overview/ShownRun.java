package dev.autoresearch.overview;

import dev.autoresearch.journal.Event;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.Observation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run: its row, and the evidence that is shown on request. */
public record ShownRun(Row row, Evidence evidence) {
    /**
     * What the journal holds beyond the row.
     *
     * @param learned the agent's own notes
     * @param commit of a keep or a baseline
     * @param interval the gain with its 95% interval
     * @param timestamp epoch milliseconds, or 0 if unknown
     */
    public record Evidence(
            String status,
            String reason,
            @Nullable String learned,
            @Nullable String review,
            @Nullable String commit,
            @Nullable Estimate interval,
            List<Observation> pairs,
            Map<String, Double> metrics,
            Map<String, Double> seconds,
            long timestamp) {}

    public static List<Row> rowsOf(List<ShownRun> attempts) {
        return attempts.stream().map(ShownRun::row).toList();
    }

    static ShownRun of(Row row, Event.Run run, long timestamp) {
        String claimed = (row.isKept() || row.isBaseline()) && !run.commit().isEmpty() ? run.commit() : null;
        return new ShownRun(
                row,
                new Evidence(
                        run.status(),
                        run.reason(),
                        run.asi().get(Event.Run.NOTES),
                        run.review(),
                        run.kept() == null ? claimed : run.kept(),
                        run.gain(),
                        run.pairs(),
                        run.metrics(),
                        run.seconds(),
                        timestamp));
    }

    ShownRun withNotes(String notes) {
        Evidence old = evidence;
        return new ShownRun(
                row,
                new Evidence(
                        old.status,
                        old.reason,
                        notes,
                        old.review,
                        old.commit,
                        old.interval,
                        old.pairs,
                        old.metrics,
                        old.seconds,
                        old.timestamp));
    }
}
