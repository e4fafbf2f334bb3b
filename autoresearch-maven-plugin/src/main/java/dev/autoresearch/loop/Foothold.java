package dev.autoresearch.loop;

import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Segment;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a line of work stands: the session's own, or one branch of a fork round.
 *
 * @param metric the tip's, on the baseline's scale
 * @param runs all that its agent may be told of
 * @param fingerprints of the runs that need not be measured again
 */
record Foothold(
        String tip,
        double metric,
        List<Event.Run> runs,
        Map<String, Integer> fingerprints,
        Event.@Nullable Branch fork) {
    static Foothold of(History history) {
        Segment segment = history.segment().orElseThrow();
        return new Foothold(segment.tip(), segment.best().metric(), history.runs(), history.fingerprints(), null);
    }
}
