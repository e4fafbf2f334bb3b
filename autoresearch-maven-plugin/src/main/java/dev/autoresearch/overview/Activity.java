package dev.autoresearch.overview;

import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.Event;
import dev.autoresearch.session.SessionFolder;
import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a session is doing.
 *
 * @param state {@code running}, {@code pausing}, {@code stopping}, {@code paused}, {@code stopped}, {@code interrupted},
 *     {@code archived} or {@code unverified}
 * @param step the one in progress, or in which it was interrupted
 * @param since when that step began, in epoch milliseconds
 * @param written when the last line was written, or 0 if unknown
 */
public record Activity(String state, Event.@Nullable Step step, long since, long written, Event.@Nullable Stop stop) {
    public static Activity of(Chronicle chronicle, boolean running) {
        Optional<Entry> last = chronicle.last();
        // A session holds its lock a moment longer than it writes, and takes it a moment sooner.
        Event.Stop stop = last.map(Entry::event).orElse(null) instanceof Event.Stop stopped ? stopped : null;
        Optional<Entry> step = chronicle.stepInProgress();
        return new Activity(
                stateOf(chronicle.source(), running && stop == null, stop != null),
                step.map(entry -> (Event.Step) entry.event()).orElse(null),
                step.map(Entry::timestamp).orElse(0L),
                last.map(Entry::timestamp).orElse(0L),
                stop);
    }

    private static String stateOf(Source source, boolean running, boolean stopped) {
        Optional<SessionFolder> folder = source.liveFolder();
        if (folder.isEmpty()) {
            return source.isVerified() ? "archived" : "unverified";
        }
        if (running && Files.exists(folder.get().stopRequest())) {
            return "stopping";
        }
        if (source.state().isPaused()) {
            return running ? "pausing" : "paused";
        }
        return running ? "running" : stopped ? "stopped" : "interrupted";
    }
}
