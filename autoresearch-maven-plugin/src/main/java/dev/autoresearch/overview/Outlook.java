package dev.autoresearch.overview;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.stop.StopReason;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether going on looks worthwhile. It is advice from the session's own record, and decides nothing.
 *
 * @param verdict {@code continue}, {@code change}, {@code stop} or {@code unknown}
 */
public record Outlook(String verdict, String headline, String reason) {
    private static final int FEWEST_RUNS = 5;
    private static final int PATIENCE = 10;
    private static final int RECENT_KEEPS = 3;
    private static final double SMALL_GAIN = 0.02;

    /** A dry spell this unlikely at the earlier rate of keeps suggests that the rate has fallen. */
    private static final double UNLIKELY = 0.1;

    private static final Map<String, String> REMEDIES = Map.of(
            "inconclusive", "A quieter machine or a higher benchmark.maxPairs would settle them.",
            "diff-size", "A higher diff.maxLines would let them be tried.",
            "build-failed", "A stronger model or more agent.repairs may get them to build.",
            "timeout", "Longer timeouts would let them finish.",
            "same-bytecode", "The agent needs a new direction: give it a steering note.",
            "repeat", "The agent needs a new direction: give it a steering note.",
            "no-change", "The agent needs a new direction: give it a steering note.",
            "no-gain", "A steering note, a wider scope or another agent may find more.");

    /** @param rows a baseline and the runs after it */
    static Outlook of(List<Row> rows, Event.@Nullable Stop stop) {
        return Optional.ofNullable(stop)
                .flatMap(Outlook::after)
                .orElseGet(() -> of(rows.subList(Math.min(1, rows.size()), rows.size())));
    }

    private static Optional<Outlook> after(Event.Stop stop) {
        return Arrays.stream(StopReason.values())
                .filter(reason -> reason.id().equals(stop.reason()))
                .findFirst()
                .map(reason -> switch (reason) {
                    case TARGET -> new Outlook("stop", "The target is reached", "There is nothing left to aim for.");
                    case DONE -> new Outlook("stop", "The work is done", "The session did what it was asked to.");
                    case NO_IDEAS ->
                        new Outlook(
                                "change",
                                "Not with this proposer",
                                "It is out of ideas. Try another agent or a wider scope.");
                    default ->
                        reason.failsBuild()
                                ? new Outlook(
                                        "change",
                                        "Not before a fix",
                                        "The session stopped on " + reason.id() + ". Deal with that first.")
                                : null;
                });
    }

    private static Outlook of(List<Row> runs) {
        List<Row> keeps = runs.stream().filter(Row::isKept).toList();
        int lastKeep = keeps.isEmpty() ? -1 : runs.lastIndexOf(keeps.get(keeps.size() - 1));
        List<Row> dry = runs.subList(lastKeep + 1, runs.size());
        if (runs.size() < (keeps.isEmpty() ? PATIENCE : FEWEST_RUNS)) {
            return new Outlook(
                    "unknown",
                    "Too early to say",
                    "%s of %s kept so far.".formatted(keeps.size(), Text.count(runs.size(), "run")));
        }
        if (keeps.isEmpty()) {
            return new Outlook("change", "Not as it is", "None of " + runs.size() + " runs was kept." + remedy(dry));
        }
        // Laplace's estimate, so that one early keep does not promise a keep every run.
        double rate = (keeps.size() + 1.0) / (lastKeep + 3.0);
        if (dry.size() >= FEWEST_RUNS && Math.pow(1 - rate, dry.size()) < UNLIKELY) {
            return new Outlook(
                    "change",
                    "Not as it is",
                    "The last %s runs kept nothing, where before them %s of %s did.%s"
                            .formatted(dry.size(), keeps.size(), lastKeep + 1, remedy(dry)));
        }
        List<Row> recent = Overview.last(RECENT_KEEPS, keeps);
        if (recent.size() == RECENT_KEEPS
                && recent.stream().allMatch(keep -> keep.gain() != null && keep.gain() < SMALL_GAIN)) {
            return new Outlook(
                    "stop",
                    "Only for small gains",
                    "Each of the last " + RECENT_KEEPS + " keeps gained less than " + Text.share(SMALL_GAIN) + ".");
        }
        return new Outlook(
                "continue",
                "Yes",
                "%s of %s runs kept, the latest %s."
                        .formatted(
                                keeps.size(),
                                runs.size(),
                                dry.isEmpty() ? "in the last run" : Text.count(dry.size(), "run") + " ago"));
    }

    private static String remedy(List<Row> dry) {
        Findings.Loss commonest = Findings.lossesIn(dry).get(0);
        String remedy = REMEDIES.getOrDefault(commonest.outcome(), "");
        return " Of those, %s ended as %s. %s"
                .formatted(commonest.runs(), commonest.outcome(), remedy)
                .stripTrailing();
    }
}
