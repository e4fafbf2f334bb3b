package dev.autoresearch.stats;

/** The two raw values of one pair. */
public record Observation(double incumbent, double candidate) {
    /**
     * The candidate's value on the scale on which the incumbent's is {@code incumbentMetric}. Going by the ratio takes
     * out the machine's drift since the baseline.
     */
    public double candidateOnScaleOf(double incumbentMetric) {
        return incumbent == incumbentMetric || incumbent * incumbentMetric <= 0
                ? candidate
                : candidate / incumbent * incumbentMetric;
    }

    public Observation swapped() {
        return new Observation(candidate, incumbent);
    }

    /**
     * How much larger the candidate's value is, as a share of the two values' mean size. It is close to the log ratio
     * for small changes and changes sign when the sides swap, but it is also defined for zero and negative values, and
     * its bound of 2 limits what one wild pair can do.
     */
    double rise() {
        double meanSize = Math.abs(candidate) / 2 + Math.abs(incumbent) / 2;
        return meanSize == 0 ? 0 : candidate / meanSize - incumbent / meanSize;
    }
}
