package dev.autoresearch.loop;

import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a session has come to, in words. */
final class Summary {
    private static final int MOST_KEEPS_LISTED = 20;

    private Summary() {}

    static String of(Stop stop) {
        return stopped(stop.reason().id(), stop.detail(), stop.nextStep());
    }

    /** @param typedGoal the goal, where the command line gave it */
    static String of(History history, SessionRefs refs, Stop stop, @Nullable String typedGoal) {
        List<String> lines = standing(history, refs);
        String review = history.segment()
                .filter(segment -> !segment.keeps().isEmpty())
                .map(segment -> "Review the kept commits: git log -p %s..%s\n      "
                        .formatted(RunRecords.abbreviated(segment.config().base()), holder(history, refs)))
                .orElse("");
        String split = review.isEmpty() || history.total().isEmpty()
                ? ""
                : "Split them into branches for review: mvn autoresearch:finalize%s\n      "
                        .formatted(typedGoal == null ? "" : " " + ShellWord.quoted("-Dautoresearch.goal=" + typedGoal));
        lines.add(stopped(stop.reason().id(), stop.detail(), review + split + stop.nextStep()));
        return String.join("\n", lines);
    }

    static String stopped(String reason, String detail, String nextStep) {
        return "Stopped: " + reason + "\n" + detail.indent(2) + "Next: " + nextStep;
    }

    /** The runs, the keeps, the gain, and where to find it. */
    static List<String> standing(History history, SessionRefs refs) {
        List<String> lines = new ArrayList<>();
        history.segment().ifPresent(segment -> {
            long kept =
                    history.runs().stream().filter(run -> run.kept() != null).count();
            lines.add("%s in %s; %s kept on %s."
                    .formatted(
                            Text.count(history.runs().size(), "run"),
                            Text.duration(history.spending().time()),
                            kept,
                            holder(history, refs)));
            if (!segment.keeps().isEmpty()) {
                lines.add("  "
                        + Text.some(segment.keeps().stream().map(Summary::keep).toList(), MOST_KEEPS_LISTED, "\n  "));
            }
            lines.add(metric(history, segment));
            refs.whyBranchLags(history.tips())
                    .ifPresent(why -> lines.add(
                            "The branch %s %s, so it was left alone. To take in the session's commits, run git merge %s there."
                                    .formatted(refs.branch(), why, refs.ref())));
        });
        history.notices().values().stream().filter(text -> !text.isEmpty()).forEach(text -> lines.add("Note: " + text));
        return lines;
    }

    static String value(double metric, Event.Config config) {
        return (Text.number(metric) + " " + config.metricUnit()).strip();
    }

    private static String keep(Event.Run run) {
        return "%s %7s  %s%s"
                .formatted(
                        run.commit(),
                        run.gain() == null ? "" : Estimate.percent(run.gain().gain()),
                        run.description(),
                        run.review() == null ? "" : "\n    Review this one: " + run.review());
    }

    private static String metric(History history, Segment segment) {
        Event.Config config = segment.config();
        String baseline = config.metricName() + ": " + value(segment.baseline().metric(), config);
        if (segment.keeps().isEmpty()) {
            return baseline + " at the baseline (" + config.bestDirection() + " is better).";
        }
        return baseline + " -> " + value(segment.best().metric(), config) + " (" + config.bestDirection()
                + " is better)."
                + history.total()
                        .map(total -> "\nTotal gain: %s, %s by a fresh comparison of %s."
                                .formatted(
                                        total.gain(),
                                        total.gain().low() > 0 ? "confirmed" : "NOT confirmed",
                                        Text.count(total.pairs().size(), "pair")))
                        .orElse(history.owesTotal() ? "\nTotal gain: not measured yet." : "");
    }

    private static String holder(History history, SessionRefs refs) {
        return refs.branchTip().equals(history.segment().map(Segment::tip)) ? refs.branch() : refs.ref();
    }
}
