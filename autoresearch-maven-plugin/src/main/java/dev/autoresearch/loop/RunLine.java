package dev.autoresearch.loop;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import java.time.Duration;

/** A run on one line of the console. */
public final class RunLine {
    private RunLine() {}

    public static String of(Event.Run run, int maxRuns) {
        String evidence = run.gain() == null
                ? ""
                : "gain " + run.gain() + " in " + Text.count(run.pairs().size(), "pair") + ", ";
        return "[%s/%s] %s%s \"%s\": %s (%s%s)"
                .formatted(
                        run.run(),
                        maxRuns,
                        run.fork() == null ? "" : "Branch " + run.fork().branch() + ": ",
                        run.kept() == null ? "Discarded (" + run.outcome() + ")" : "Kept",
                        Text.cut(run.description(), 100),
                        Text.oneLine(run.reason(), 200),
                        evidence,
                        Text.duration(timeOf(run)));
    }

    public static Duration timeOf(Event.Run run) {
        return Duration.ofMillis(Math.round(1000
                * run.seconds().values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum()));
    }
}
