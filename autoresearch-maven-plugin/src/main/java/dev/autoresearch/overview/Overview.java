package dev.autoresearch.overview;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that is shown of a session but its runs. Component names are those of report.json: see docs/report.md.
 *
 * @param metrics one for each baseline
 * @param elapsed the seconds that it had run when its last line was written
 */
public record Overview(
        String id,
        String goal,
        boolean verified,
        Activity activity,
        List<Metric> metrics,
        Scoreboard standing,
        double elapsed,
        List<Budget> budgets,
        Findings findings,
        Outlook outlook,
        Event.@Nullable Hotspots hotspots,
        List<Round> rounds,
        List<Answer> answers,
        List<String> notices) {

    private static final int MOST_ROUNDS = 20;
    private static final int MOST_ANSWERS = 50;
    private static final int LONGEST_ANSWER = 6000;

    /** A playbook's metric is {@code counted}, so no comparison confirms it. */
    public record Metric(String name, String unit, String direction, boolean counted) {
        static Metric of(Event.Config config) {
            return new Metric(
                    config.metricName(),
                    config.metricUnit(),
                    config.bestDirection(),
                    config.workload().equals("playbook"));
        }

        public String format(double value) {
            return (Text.number(value) + " " + unit).strip();
        }
    }

    /** Of {@code runs}, {@code seconds}, {@code dollars} or {@code tokens}. */
    public record Budget(String name, double used, double limit) {}

    /** A fork round. It has a reason once it is decided. */
    public record Round(
            int round,
            int branches,
            List<String> advice,
            @Nullable Integer winner,
            @Nullable String reason,
            @Nullable Estimate gain) {
        Round closedBy(Event.Choice choice) {
            return new Round(round, branches, advice, choice.winner(), choice.reason(), choice.gain());
        }
    }

    /** What a step of a playbook or of research came to. */
    public record Answer(String key, String title, String text) {
        static Answer of(Event.Answer answer) {
            String title = answer.key().replaceFirst("#.*", "");
            return new Answer(answer.key(), title, Text.cut(Prose.of(answer.value()), LONGEST_ANSWER));
        }
    }

    public static Overview of(Chronicle chronicle, Activity activity) {
        Scoreboard standing = Scoreboard.of(chronicle);
        return new Overview(
                chronicle.source().id(),
                chronicle.goal(),
                chronicle.source().isVerified(),
                activity,
                chronicle.metrics(),
                standing,
                chronicle.elapsed(),
                chronicle
                        .latest(Event.Start.class)
                        .map(start -> budgets(chronicle, start))
                        .orElse(List.of()),
                Findings.of(chronicle),
                Outlook.of(ShownRun.rowsOf(chronicle.segment()), activity.stop()),
                chronicle.latest(Event.Hotspots.class).orElse(null),
                last(MOST_ROUNDS, chronicle.rounds()),
                last(MOST_ANSWERS, chronicle.answers()),
                chronicle.notices());
    }

    /** That of the latest baseline. */
    public Optional<Metric> metric() {
        return metrics.stream().reduce((earlier, later) -> later);
    }

    static <T> List<T> last(int most, List<T> items) {
        return items.subList(Math.max(0, items.size() - most), items.size());
    }

    private static List<Budget> budgets(Chronicle chronicle, Event.Start start) {
        Ledger ledger = chronicle.ledger();
        List<Budget> budgets = new ArrayList<>();
        if (!chronicle.attempts().isEmpty()) {
            budgets.add(new Budget("runs", chronicle.runs() + chronicle.open().size(), start.maxRuns()));
        }
        budgets.add(new Budget("seconds", chronicle.elapsed(), start.maxMinutes() * 60));
        if (start.maxCost() != null && ledger.cost() > 0) {
            budgets.add(new Budget("dollars", ledger.cost(), start.maxCost()));
        }
        if (start.maxTokens() != null && ledger.unpricedTokens() > 0) {
            budgets.add(new Budget(
                    "tokens",
                    (double) ledger.unpricedTokens(),
                    start.maxTokens().doubleValue()));
        }
        return budgets;
    }
}
