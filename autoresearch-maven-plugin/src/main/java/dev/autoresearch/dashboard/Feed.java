package dev.autoresearch.dashboard;

import com.google.gson.JsonObject;
import dev.autoresearch.brief.SteeringFile;
import dev.autoresearch.overview.Activity;
import dev.autoresearch.overview.Chronicle;
import dev.autoresearch.overview.Diffs;
import dev.autoresearch.overview.Follower;
import dev.autoresearch.overview.Overview;
import dev.autoresearch.overview.OverviewJson;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.overview.Row;
import dev.autoresearch.overview.ShownRun;
import dev.autoresearch.overview.Source;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One session, kept up to date for all the pages that show it. */
final class Feed {
    /** A session that is killed leaves no line to say so. */
    private static final long RECHECK_NANOS = Duration.ofMillis(500).toNanos();

    private final Source source;
    private final Follower follower;
    private @Nullable Chronicle known;
    private String edition = "";
    private JsonObject parts = new JsonObject();
    private @Nullable Activity activity;
    private boolean running;
    private boolean stale = true;
    private long checked;

    /**
     * What a page lacks.
     *
     * @param cursor where to go on from
     * @param fresh whether the page must forget what it has
     * @param parts the overview, and what else is sent whole when it changes
     */
    record News(String cursor, boolean fresh, List<Row> rows, JsonObject parts) {}

    record Detail(Row row, ShownRun.Evidence evidence, Diffs.Diff diff) {}

    Feed(Source source, Redactor redactor) {
        this.source = source;
        this.follower = new Follower(source, redactor);
    }

    Source source() {
        return source;
    }

    synchronized void lookAgain() {
        stale = true;
    }

    /** @param cursor from the last news, or empty */
    synchronized News since(String cursor) {
        refresh();
        List<ShownRun> attempts = follower.chronicle().attempts();
        boolean goesOn = cursor.matches(edition + "\\.\\d{1,9}");
        int from = goesOn ? Math.min(attempts.size(), Integer.parseInt(cursor.substring(edition.length() + 1))) : 0;
        return new News(
                edition + "." + attempts.size(),
                !goesOn,
                ShownRun.rowsOf(attempts.subList(from, attempts.size())),
                parts);
    }

    /** @param index among the session's runs, and then those of an open fork round */
    Detail detail(String index, Diffs diffs) {
        int position = index.matches("\\d{1,9}") ? Integer.parseInt(index) : Integer.MAX_VALUE;
        ShownRun attempt;
        boolean settled;
        synchronized (this) {
            refresh();
            Chronicle chronicle = follower.chronicle();
            settled = position < chronicle.attempts().size();
            attempt = Stream.concat(chronicle.attempts().stream(), chronicle.open().stream())
                    .skip(position)
                    .findFirst()
                    .orElseThrow(() -> new Refusal(404, "There is no such run."));
        }
        return new Detail(attempt.row(), attempt.evidence(), diffs.of(source, attempt, settled));
    }

    private void refresh() {
        boolean due = stale || System.nanoTime() - checked > RECHECK_NANOS;
        // A session writes its last line before it lets go of its lock, and takes the lock before its first.
        running = due ? source.isRunning() : running;
        boolean changed = follower.refresh();
        if (!due && !changed) {
            return;
        }
        running = running || (changed && source.isRunning());
        Chronicle chronicle = follower.chronicle();
        if (!chronicle.equals(known)) {
            known = chronicle;
            edition = UUID.randomUUID().toString();
        }
        Activity now = Activity.of(chronicle, running);
        parts = changed || !now.equals(activity)
                ? OverviewJson.object(Overview.of(chronicle, now))
                : shallowCopy(parts);
        parts.add("open", OverviewJson.tree(ShownRun.rowsOf(chronicle.open())));
        parts.addProperty("problem", Objects.requireNonNullElse(follower.problem(), ""));
        parts.addProperty(
                "steering",
                source.liveFolder()
                        .map(folder -> new SteeringFile(folder.steering()).read())
                        .orElse(""));
        activity = now;
        stale = false;
        checked = System.nanoTime();
    }

    /** Streams are still reading the old one. */
    private static JsonObject shallowCopy(JsonObject object) {
        JsonObject copy = new JsonObject();
        copy.asMap().putAll(object.asMap());
        return copy;
    }
}
