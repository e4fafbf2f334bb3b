package dev.autoresearch.overview;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.UserError;
import java.util.ArrayList;
import java.util.List;

/** Another tool's session, for the console. */
public final class ForeignStatus {
    public static final String CAUTION =
            "Unverified: another tool wrote this log. Its model chose what to keep, and nothing here was measured or tested by this plugin.";

    private static final int RUNS_SHOWN = 5;

    private ForeignStatus() {}

    public static String of(Source source, Redactor redactor) {
        Chronicle chronicle;
        try {
            chronicle = Follower.read(source, redactor);
        } catch (UserError unreadable) {
            return "Log: " + source.id() + "\n" + unreadable.getMessage();
        }
        Overview overview = Overview.of(chronicle, Activity.of(chronicle, false));
        List<String> lines = new ArrayList<>();
        lines.add(
                overview.goal().equals(source.id())
                        ? "Log: " + source.id()
                        : "Goal: " + overview.goal() + " (" + source.id() + ")");
        overview.metric().ifPresent(metric -> {
            Overview.last(RUNS_SHOWN, chronicle.segment()).forEach(attempt -> lines.add(line(attempt.row(), metric)));
            lines.add(standing(overview.standing(), metric));
        });
        overview.notices().forEach(notice -> lines.add("Note: " + notice));
        lines.add(CAUTION);
        return String.join("\n", lines);
    }

    private static String line(Row row, Overview.Metric metric) {
        return "[%s] %s \"%s\"%s"
                .formatted(
                        row.run(),
                        row.outcome(),
                        Text.cut(row.hypothesis(), 100),
                        row.metric() == null ? "" : ": " + metric.format(row.metric()));
    }

    private static String standing(Scoreboard standing, Overview.Metric metric) {
        String counts = Text.count(standing.runs(), "run") + " since the baseline; " + standing.kept() + " kept.";
        return standing.baseline() == null || standing.best() == null
                ? counts
                : "%s\n%s: %s -> %s (%s is better)."
                        .formatted(
                                counts,
                                metric.name(),
                                metric.format(standing.baseline()),
                                metric.format(standing.best()),
                                metric.direction());
    }
}
