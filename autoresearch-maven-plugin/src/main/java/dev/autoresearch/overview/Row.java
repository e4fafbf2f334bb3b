package dev.autoresearch.overview;

import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.stats.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * A run as the chart and the list show it.
 *
 * @param verdict {@code baseline}, {@code kept}, {@code discarded} or {@code failed}
 * @param metric absent where nothing was measured
 * @param low with {@code high}, the gain's 95% interval on the metric's scale
 * @param gain over the incumbent, as a fraction
 * @param elapsed the session's running time when it ended, in seconds
 */
public record Row(
        int run,
        int segment,
        String verdict,
        String outcome,
        String hypothesis,
        @Nullable Double metric,
        @Nullable Double low,
        @Nullable Double high,
        @Nullable Double gain,
        Event.@Nullable Branch fork,
        double elapsed) {

    /** @param incumbent the metric of the last keep before it, for a run that comes with no gain */
    static Row of(Event.Run run, double elapsed, boolean verified, Direction direction, @Nullable Double incumbent) {
        boolean measured = verified
                ? run.metric() != 0 || !run.pairs().isEmpty() || run.kept() != null
                : !Double.isNaN(run.metric());
        Double metric = measured ? Double.valueOf(run.metric()) : null;
        Estimate estimate = run.gain();
        Double gain = estimate != null ? finite(estimate.gain()) : gainOf(incumbent, metric, direction);
        Double low = null;
        Double high = null;
        if (estimate != null && measured) {
            double sign = signOf(direction);
            double scale = Math.abs(run.metric() / (1 + sign * Math.signum(run.metric()) * estimate.gain()));
            double worst = run.metric() + sign * (estimate.low() - estimate.gain()) * scale;
            double best = run.metric() + sign * (estimate.high() - estimate.gain()) * scale;
            low = finite(Math.min(worst, best));
            high = finite(Math.max(worst, best));
        }
        return new Row(
                run.run(),
                run.segment(),
                verdictOf(run),
                run.outcome(),
                run.description(),
                metric,
                low,
                high,
                gain,
                run.fork(),
                elapsed);
    }

    public boolean isBaseline() {
        return verdict.equals("baseline");
    }

    public boolean isKept() {
        return verdict.equals("kept");
    }

    /** Absent for a change from zero, which has no meaningful percentage. */
    static @Nullable Double gainOf(@Nullable Double before, @Nullable Double after, Direction direction) {
        return before == null || after == null
                ? null
                : finite(signOf(direction) * (after - before) / Math.abs(before) + 0.0);
    }

    private static String verdictOf(Event.Run run) {
        if (run.outcome().equals("baseline")) {
            return "baseline";
        }
        return switch (run.status()) {
            case "keep" -> "kept";
            case "discard" -> "discarded";
            default -> "failed";
        };
    }

    private static double signOf(Direction direction) {
        return direction == Direction.HIGHER ? 1 : -1;
    }

    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? Double.valueOf(value) : null;
    }
}
