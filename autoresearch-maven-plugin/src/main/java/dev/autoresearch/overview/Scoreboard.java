package dev.autoresearch.overview;

import dev.autoresearch.journal.Event;
import dev.autoresearch.stats.Estimate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a session has come since its latest baseline.
 *
 * @param apparentGain from the baseline's value to the best, which flatters: each keep was picked for measuring well
 * @param total from a fresh comparison of the base with the latest keep
 * @param noise the standard deviation of a pair of identical code, as a fraction
 */
public record Scoreboard(
        int runs,
        int kept,
        int failed,
        @Nullable Double baseline,
        @Nullable Double best,
        @Nullable Double apparentGain,
        @Nullable Total total,
        @Nullable Double noise) {

    public record Total(Estimate gain, int pairs, boolean confirmed) {}

    static Scoreboard of(Chronicle chronicle) {
        List<ShownRun> segment = chronicle.segment();
        List<ShownRun> keeps =
                segment.stream().filter(attempt -> attempt.row().isKept()).toList();
        Double baseline = segment.isEmpty() ? null : segment.get(0).row().metric();
        Double best = baseline;
        for (ShownRun keep : keeps) {
            Double metric = keep.row().metric();
            // A model may keep what is worse; the referee's last keep is what the branch holds.
            if (metric != null
                    && (best == null
                            || chronicle.source().isVerified()
                            || chronicle.direction().reaches(metric, best))) {
                best = metric;
            }
        }
        Total total = chronicle
                .latest(Event.Total.class)
                .filter(fresh -> !keeps.isEmpty()
                        && fresh.commit()
                                .equals(keeps.get(keeps.size() - 1).evidence().commit()))
                .map(fresh -> new Total(
                        fresh.gain(), fresh.pairs().size(), fresh.gain().low() > 0))
                .orElse(null);
        return new Scoreboard(
                Math.max(0, segment.size() - 1),
                keeps.size(),
                (int) segment.stream()
                        .filter(attempt -> attempt.row().verdict().equals("failed"))
                        .count(),
                baseline,
                best,
                keeps.isEmpty() ? null : Row.gainOf(baseline, best, chronicle.direction()),
                total,
                chronicle
                        .latest(Event.Calibration.class)
                        .map(Event.Calibration::noise)
                        .orElse(null));
    }
}
