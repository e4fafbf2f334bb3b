package dev.autoresearch.brief;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event.Run;
import dev.autoresearch.journal.History;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What was tried and why it lost, and the agent's own notes. The older a run, the less is said of it. */
public final class MemorySection {
    private static final int TOLD_IN_FULL = 30;
    private static final int OLDER_KEEPS = 20;
    private static final int OLDER_LOSSES = 50;
    private static final int NOTES = 12;
    private static final String SECOND_CHANCE =
            "One marked fork-lost did measure better, so it may be worth making again. ";

    private MemorySection() {}

    public static String of(List<Run> runs, Function<Run, Optional<String>> notes, Quoter quoter) {
        if (runs.isEmpty()) {
            return "";
        }
        List<Run> older = runs.subList(0, Math.max(0, runs.size() - TOLD_IN_FULL));
        List<Run> keeps = older.stream().filter(run -> run.kept() != null).toList();
        List<Run> losses = older.stream().filter(run -> run.kept() == null).toList();
        List<Run> noted =
                runs.stream().filter(run -> notes.apply(run).isPresent()).toList();
        return "# What was tried\nKept changes are in the code already. Don't repeat one that lost. "
                + (runs.stream().anyMatch(run -> run.outcome().equals(History.FORK_LOST)) ? SECOND_CHANCE : "")
                + Quoter.DATA
                + latest(keeps, OLDER_KEEPS, run -> quoter.quote(headline(run, 100)))
                + latest(losses, OLDER_LOSSES, run -> quoter.quote(headline(run, 100)))
                + latest(runs, TOLD_IN_FULL, run -> quoter.quote(headline(run, 200) + ": " + reason(run, quoter)))
                + (noted.isEmpty() ? "" : "\n# Notes from earlier attempts\n" + Quoter.DATA)
                + latest(
                        noted,
                        NOTES,
                        run -> quoter.quote(
                                "Run " + run.run() + ": " + notes.apply(run).orElseThrow()));
    }

    private static String latest(List<Run> runs, int most, Function<Run, String> line) {
        return runs.subList(Math.max(0, runs.size() - most), runs.size()).stream()
                .map(line)
                .collect(Collectors.joining());
    }

    private static String headline(Run run, int longest) {
        return "Run %s, %s%s: \"%s\""
                .formatted(
                        run.run(),
                        run.kept() == null ? "discarded (" + run.outcome() + ")" : "kept",
                        run.gain() == null ? "" : ", gain " + run.gain(),
                        Text.cut(run.description(), longest));
    }

    private static String reason(Run run, Quoter quoter) {
        return Text.oneLine(quoter.withoutHoldout(run.reason()), 300);
    }
}
