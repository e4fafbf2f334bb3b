package dev.autoresearch.journal;

import com.google.gson.JsonElement;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.Observation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of the journal. Component names are the stored format: see docs/journal.md before changing one. */
public sealed interface Event {
    /** Opens a segment: a base commit, and the metric on whose scale the following runs are given. */
    record Config(
            int format,
            String name,
            String metricName,
            String metricUnit,
            String bestDirection,
            String base,
            String workload)
            implements Event {
        public static final int FORMAT = 1;
    }

    /** One invocation of {@code run} begins. A journal's first line is one of these, so it says whose it is. */
    record Start(
            String goal,
            String head,
            String policy,
            String java,
            int maxRuns,
            double maxMinutes,
            @Nullable Double maxCost,
            @Nullable Long maxTokens)
            implements Event {}

    /** Written before each step, so that a killed session shows where it was and how long it had run. */
    record Step(int attempt, String step) implements Event {}

    /** Identical code compared with itself. */
    record Calibration(String method, List<Observation> pairs, double noise, double secondsPerPair) implements Event {}

    /**
     * The baseline, as run 0, or a candidate.
     *
     * @param commit the abbreviated id of a keep, or of the incumbent
     * @param metric on the baseline's scale; 0 where nothing was measured
     * @param status one of the four that pi-autoresearch knows
     * @param asi the notes that pi-autoresearch's tools display
     * @param kept the full id of the commit that became the incumbent
     * @param fingerprint equal for candidates that would measure the same
     * @param review why a person should look at this keep
     * @param fork the branch of a fork round that made it; its {@code gain} is then over that branch's incumbent
     */
    record Run(
            int run,
            String commit,
            double metric,
            Map<String, Double> metrics,
            String status,
            String description,
            int segment,
            Map<String, String> asi,
            String outcome,
            String reason,
            List<Observation> pairs,
            Map<String, Double> seconds,
            @Nullable Estimate gain,
            @Nullable String kept,
            @Nullable String fingerprint,
            @Nullable String review,
            @Nullable Branch fork)
            implements Event {

        /** The key in {@code asi} of what the agent wants later attempts to know. */
        public static final String NOTES = "learned";

        public boolean isBaseline() {
            return run == 0;
        }
    }

    /** One of a fork round's branches. Both numbers start at 1. */
    record Branch(int round, int branch) {}

    /**
     * Opens a fork round.
     *
     * @param advice the advisor's idea for each guided branch, from the first
     */
    record Round(int round, String base, int branches, int runsEach, List<String> advice) implements Event {}

    /**
     * A run of the open round, as its own branch judged it. Whether the session keeps it is not known until the round's
     * {@link Choice}, so its run line is written then.
     */
    record Fork(Run result) implements Event {}

    /**
     * Closes a fork round.
     *
     * @param winner the branch to which the session moves
     * @param gain of the best branch over the incumbent, in a fresh comparison
     */
    record Choice(
            int round,
            @Nullable Integer winner,
            String reason,
            List<Observation> pairs,
            @Nullable Estimate gain) implements Event {}

    /**
     * One call of an agent.
     *
     * @param cost US dollars, where the program reports them
     */
    record Call(
            int attempt, String role, long tokens, @Nullable Double cost, double seconds) implements Event {}

    /** A hook has run. The names are pi-autoresearch's. */
    @SuppressWarnings("IdentifierName")
    record Hook(String stage, @Nullable Integer exit_code, long duration_ms, int stdout_bytes, boolean timed_out)
            implements Event {}

    /** What a step of a playbook or of research came to, as JSON, so that a resume need not ask again. */
    record Answer(String key, JsonElement value) implements Event {}

    /** Where a commit's benchmark spends its time and allocates, hottest first. */
    record Hotspots(String commit, List<Spot> time, List<Spot> allocation) implements Event {
        /** A line of the project's main code, with its share of the whole. */
        public record Spot(String method, String path, int line, double share, String source) {}
    }

    /** Something that the user should know, which the summary repeats. A later one on a topic replaces the earlier. */
    record Notice(String topic, String text) implements Event {}

    /** A fresh comparison of the segment's base with a kept commit. */
    record Total(String commit, List<Observation> pairs, Estimate gain) implements Event {}

    record Stop(String reason, String detail, String nextStep) implements Event {}
}
