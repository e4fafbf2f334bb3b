package dev.autoresearch.report;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.autoresearch.audit.ReportFiles;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Text;
import dev.autoresearch.overview.Activity;
import dev.autoresearch.overview.Catalogue;
import dev.autoresearch.overview.Chronicle;
import dev.autoresearch.overview.Diffs;
import dev.autoresearch.overview.Follower;
import dev.autoresearch.overview.ForeignStatus;
import dev.autoresearch.overview.Outlook;
import dev.autoresearch.overview.Overview;
import dev.autoresearch.overview.OverviewJson;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.overview.ShownRun;
import dev.autoresearch.overview.Source;
import dev.autoresearch.policy.UserError;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a session down: as a page, as Markdown for a pull request, as TSV and as JSON. */
public record ReportGoal(Repository repository, Redactor redactor) {
    private static final int MOST_DIFFS_OF_A_KIND = 100;

    /** Returns what to tell the user. */
    public String write(@Nullable String id, @Nullable String goal, Path project) {
        Source source = new Catalogue(repository)
                .pick(id, goal)
                .orElseThrow(
                        () -> new UserError("There is no session to report on. Start one with mvn autoresearch:run."));
        boolean running = source.isRunning();
        Chronicle chronicle = Follower.read(source, redactor);
        Overview overview = Overview.of(chronicle, Activity.of(chronicle, running));
        ReportFiles files = ReportFiles.of(project);
        Path page = files.write("report.html", page(chronicle, overview));
        files.write("report.md", PullRequestText.of(overview));
        files.write("autoresearch-results.tsv", ResultsTsv.of(chronicle));
        files.write("report.json", json(chronicle, overview));
        Outlook outlook = overview.outlook();
        return Text.printable("Goal: " + overview.goal() + "\n"
                + (overview.verified() ? "" : ForeignStatus.CAUTION + "\n")
                + (overview.metrics().isEmpty()
                        ? ""
                        : "Worth going on? " + outlook.headline() + ". " + outlook.reason() + "\n")
                + "Open " + page.toUri()
                + "\nBeside it are report.md for a pull request, autoresearch-results.tsv and report.json.");
    }

    private String page(Chronicle chronicle, Overview overview) {
        List<ShownRun> all = Stream.concat(chronicle.attempts().stream(), chronicle.open().stream())
                .toList();
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("overview-data", overview);
        data.put("rows-data", ShownRun.rowsOf(chronicle.attempts()));
        data.put("open-data", ShownRun.rowsOf(chronicle.open()));
        data.put("evidence-data", all.stream().map(ShownRun::evidence).toList());
        data.put("diffs-data", diffsOf(chronicle));
        return new Page().holding(data);
    }

    /** Those of the latest keeps and of the latest other runs, by index. */
    private Map<Integer, Diffs.Diff> diffsOf(Chronicle chronicle) {
        Diffs diffs = new Diffs(repository, redactor);
        Map<Integer, Diffs.Diff> shown = new TreeMap<>();
        Map<Boolean, Integer> counts = new HashMap<>();
        for (int index = chronicle.attempts().size() - 1; index >= 0; index--) {
            ShownRun attempt = chronicle.attempts().get(index);
            if (counts.merge(attempt.row().isKept(), 1, Integer::sum) <= MOST_DIFFS_OF_A_KIND) {
                shown.put(index, diffs.of(chronicle.source(), attempt, true));
            }
        }
        return shown;
    }

    private static String json(Chronicle chronicle, Overview overview) {
        JsonObject report = OverviewJson.object(overview);
        JsonArray runs = new JsonArray();
        for (ShownRun attempt : chronicle.attempts()) {
            JsonObject run = OverviewJson.object(attempt.row());
            run.asMap().putAll(OverviewJson.object(attempt.evidence()).asMap());
            runs.add(run);
        }
        report.add("runs", runs);
        return OverviewJson.text(report) + "\n";
    }
}
