package dev.autoresearch.report;

import static dev.autoresearch.audit.PlainText.code;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.overview.Findings;
import dev.autoresearch.overview.ForeignStatus;
import dev.autoresearch.overview.Ledger;
import dev.autoresearch.overview.Overview;
import dev.autoresearch.overview.Scoreboard;
import dev.autoresearch.stats.Estimate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A session in Markdown. Text from an agent or another tool stands in code spans, where nothing is markup. */
final class PullRequestText {
    private static final int MOST_ITEMS = 10;
    private static final Pattern PLAIN_WORDS = Pattern.compile("\\p{L}[\\p{L} -]{0,199}");

    private final Overview overview;
    private final List<String> blocks = new ArrayList<>();

    private PullRequestText(Overview overview) {
        this.overview = overview;
    }

    static String of(Overview overview) {
        return new PullRequestText(overview).render();
    }

    private String render() {
        Findings findings = overview.findings();
        blocks.add("## " + words(overview.goal()));
        if (!overview.verified()) {
            blocks.add("> **" + ForeignStatus.CAUTION + "**");
        }
        overview.metric().ifPresent(this::addResult);
        section("What worked", findings.worked().stream().map(PullRequestText::win));
        section(
                "Look at these first",
                overview.findings().reviews().stream()
                        .map(review -> "Run " + review.run() + ": " + code(review.reason())));
        section("Where it stalled", findings.stalls().stream().map(PullRequestText::stall));
        section(
                "Why runs were not kept",
                findings.losses().stream().map(loss -> words(loss.outcome()) + ": " + loss.runs()));
        section("Time", findings.time().stream().map(part -> words(part.step()) + ": " + duration(part.seconds())));
        section("Money", findings.money().stream().map(PullRequestText::bill));
        section("Notes", overview.notices().stream().map(notice -> code(Text.oneLine(notice, 500))));
        Event.Stop stop = overview.activity().stop();
        if (stop != null) {
            blocks.add("Stopped on " + words(stop.reason()) + ": "
                    + code(stop.detail().lines().findFirst().orElse("")));
        }
        if (overview.metric().isPresent()) {
            blocks.add("**Worth going on? " + overview.outlook().headline() + ".** "
                    + overview.outlook().reason());
        }
        return String.join("\n\n", blocks) + "\n";
    }

    private void addResult(Overview.Metric metric) {
        Scoreboard standing = overview.standing();
        String counts = standing.kept() + " of " + Text.count(standing.runs(), "run") + " kept"
                + (overview.elapsed() > 0 ? ", in " + duration(overview.elapsed()) + "." : ".");
        blocks.add(
                standing.baseline() == null || standing.best() == null
                        ? counts
                        : "%s went from %s to %s (%s is better). %s"
                                .formatted(
                                        words(metric.name()),
                                        code(metric.format(standing.baseline())),
                                        code(metric.format(standing.best())),
                                        metric.direction().equals("higher") ? "higher" : "lower",
                                        counts));
        Scoreboard.Total total = standing.total();
        if (total != null) {
            blocks.add("**Total gain: %s**, %s by a fresh comparison of %s. Brackets give the 95%% interval."
                    .formatted(
                            total.gain(),
                            total.confirmed() ? "confirmed" : "NOT confirmed",
                            Text.count(total.pairs(), "pair")));
        } else if (overview.verified() && !metric.counted() && standing.kept() > 0) {
            blocks.add("The total gain has not been measured afresh yet.");
        }
    }

    private void section(String title, Stream<String> items) {
        List<String> lines = items.toList();
        if (!lines.isEmpty()) {
            blocks.add("### " + title);
            blocks.add("- " + Text.some(lines, MOST_ITEMS, "\n- "));
        }
    }

    private static String win(Findings.Win win) {
        return (win.gain() == null ? "" : "**" + Estimate.percent(win.gain()) + "** ") + code(win.hypothesis())
                + " (run " + win.run() + ")";
    }

    private static String stall(Findings.Stall stall) {
        return "Runs %s to %s kept nothing%s; %s ended as %s."
                .formatted(
                        stall.firstRun(),
                        stall.lastRun(),
                        stall.seconds() > 0 ? " in " + duration(stall.seconds()) : "",
                        stall.commonest().runs(),
                        words(stall.commonest().outcome()));
    }

    private static String bill(Ledger.Bill bill) {
        return words(bill.role()) + ": " + Text.count(bill.calls(), "call")
                + (bill.tokens() > 0 ? ", " + Text.count(bill.tokens(), "token") : "")
                + (bill.cost() > 0 ? String.format(Locale.ROOT, ", USD %.2f", bill.cost()) : "");
    }

    /** Letters alone can't link, mention, close an issue or format, and read better outside a code span. */
    private static String words(String text) {
        return PLAIN_WORDS.matcher(text).matches() ? text : code(text);
    }

    private static String duration(double seconds) {
        return Text.duration(Duration.ofMillis(Math.round(seconds * 1000)));
    }
}
