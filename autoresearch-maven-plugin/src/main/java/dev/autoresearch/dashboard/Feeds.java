package dev.autoresearch.dashboard;

import dev.autoresearch.overview.Catalogue;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.overview.Source;
import dev.autoresearch.policy.Ids;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The sessions that a page can choose from, and the feeds of those last looked at. */
final class Feeds {
    private static final int MOST_KEPT = 8;
    private static final long RESCAN_NANOS = Duration.ofMillis(500).toNanos();

    private final Catalogue catalogue;
    private final Redactor redactor;
    private final Map<Source, Feed> recent = new LinkedHashMap<>(MOST_KEPT, 1, true);
    private List<Source> all = List.of();
    private List<Source> past = List.of();
    private Optional<Source> followed;
    private final boolean pinned;
    private long scanned;

    /** A session in the page's menu. */
    record Choice(String id, String kind) {}

    /** @param chosen the session that a page shows unless it asks for another */
    Feeds(Catalogue catalogue, Redactor redactor, Optional<Source> chosen) {
        this.catalogue = catalogue;
        this.redactor = redactor;
        this.followed = chosen;
        this.pinned = chosen.isPresent();
    }

    /** Searches the archive, the other worktrees and other tools' logs, which is too slow to do all the time. */
    synchronized void searchEverywhere() {
        past = catalogue.past();
        scan();
    }

    synchronized List<Choice> choices() {
        return all.stream()
                .map(source -> new Choice(source.id(), Ids.of(source.kind())))
                .toList();
    }

    /** With no id, that of the session which is running or was written last; empty until there is one. */
    synchronized Optional<Feed> find(String id) {
        if (System.nanoTime() - scanned > RESCAN_NANOS) {
            scan();
        }
        return (id.isEmpty()
                        ? followed
                        : all.stream().filter(source -> source.id().equals(id)).findFirst())
                .map(this::feedOf);
    }

    Feed named(String id) {
        return find(id).orElseThrow(() -> new Refusal(404, "There is no such session. It may have been archived."));
    }

    private Feed feedOf(Source source) {
        Feed feed = recent.computeIfAbsent(source, unread -> new Feed(source, redactor));
        if (recent.size() > MOST_KEPT) {
            recent.remove(recent.keySet().iterator().next());
        }
        return feed;
    }

    private void scan() {
        scanned = System.nanoTime();
        List<Source> current = catalogue.current();
        all = Stream.concat(current.stream(), past.stream()).toList();
        // A page stays with its session until that has ended and another runs.
        if (!pinned && followed.filter(Source::isRunning).isEmpty()) {
            Optional<Source> shown = followed.filter(all::contains);
            Optional<Source> foremost = Catalogue.foremost(current);
            followed = foremost.filter(Source::isRunning)
                    .or(() -> shown.filter(current::contains))
                    .or(() -> foremost)
                    .or(() -> shown)
                    .or(() -> Catalogue.foremost(past));
        }
    }
}
