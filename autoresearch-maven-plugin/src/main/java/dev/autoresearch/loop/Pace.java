package dev.autoresearch.loop;

import dev.autoresearch.journal.Event;
import java.time.Duration;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** How long a run takes on average: its proposal, and all the rest. */
record Pace(Duration proposing, Duration judging) {
    static Pace of(List<Event.Run> runs) {
        Duration proposing = mean(runs, run -> run.seconds().getOrDefault("propose", 0.0));
        Duration whole = mean(runs, run -> RunLine.timeOf(run).toMillis() / 1000.0);
        return new Pace(proposing, whole.minus(proposing));
    }

    /** For a run on each of some branches, which propose side by side and are judged in turn. */
    Duration step(int branches) {
        return proposing.plus(judging.multipliedBy(branches));
    }

    private static Duration mean(List<Event.Run> runs, ToDoubleFunction<Event.Run> seconds) {
        return Duration.ofMillis(
                Math.round(1000 * runs.stream().mapToDouble(seconds).average().orElse(0)));
    }
}
