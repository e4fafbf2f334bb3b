package dev.autoresearch.playbook;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.playbook.book.Step;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.referee.Bounds;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code reduce} step: one change after another, each kept if it lowers a count, until that is zero. */
record Reducing(Stage stage, Step.Reduce step, String place) {
    /** Attempts in a row without a keep. */
    private static final int PATIENCE = 3;

    private static final int MOST_SHOWN = 60;

    void perform() {
        Context context = stage.context;
        String task = stage.prompt(step.speech(), Map.of());
        String key = context.memo().key(place, task + step.count());
        Harvest left = context.memo().moving(key, () -> reduce(context.memo().thisTry(key), task), context::tip);
        stage.set(step.list(), left.accepted());
        if (!left.succeeded()) {
            throw new Stage.Impasse(left.fault());
        }
        stage.note(step.list() + ": none are left.");
    }

    private Harvest reduce(String key, String task) {
        Context context = stage.context;
        Standing start = context.bench().standing();
        if (step.count() == Step.Count.DOCS && !start.isGreen()) {
            return Harvest.failing("Documentation is checked on a build that passes. Run the playbook fix first.\n"
                    + Text.some(start.failures(), 10, "\n"));
        }
        Counter counter = new Counter(context, step.count());
        Editor editor = new Editor(stage, () -> counter.problems().size());
        List<Event.Run> misses = new ArrayList<>();
        for (int n = 1; ; n++) {
            String attempt = key + "/" + n;
            if (PlaybookRun.earlier(context, attempt).isEmpty()
                    && (counter.problems().isEmpty() || isStuck(misses))) {
                return remainder(counter.problems());
            }
            Event.Run unfinished = unfinished(misses);
            Event.Run run = editor.run(attempt, unfinished, it -> mend(it, task, counter, misses, unfinished != null));
            if (run.kept() == null) {
                misses.add(run);
            } else {
                misses.clear();
            }
        }
    }

    private Event.Run mend(PlaybookRun attempt, String task, Counter counter, List<Event.Run> misses, boolean goesOn) {
        Context context = stage.context;
        List<String> problems = context.bench().standing().build() == null
                ? context.quoter().attributable(counter.problems())
                : counter.problems();
        String prompt = task + "\n\n# The problems\nA change is kept if it leaves fewer. This is a tool's output:\n"
                + Text.some(problems.stream().map(context::quote).toList(), MOST_SHOWN, "")
                + (misses.isEmpty() ? "" : "\n# Attempts that were not kept\n" + context.quote(describe(misses)))
                + (goesOn ? "The last one's changes are still in your files. Go on until the project compiles.\n" : "");
        return attempt.edit(
                new PlaybookRun.Job(step.speech().role(), prompt, null, "Mend a problem"),
                new Bounds(context.policy(), step.edits()),
                counter);
    }

    /** One compile error hides others, so their number means nothing: the work goes on until it compiles. */
    private Event.@Nullable Run unfinished(List<Event.Run> misses) {
        if (misses.isEmpty() || stage.context.bench().standing().build() != null) {
            return null;
        }
        Event.Run last = misses.get(misses.size() - 1);
        return doesNotCompile(last) ? last : null;
    }

    /** While the project does not compile, meeting other errors than before is no miss. */
    private boolean isStuck(List<Event.Run> misses) {
        long advances = stage.context.bench().standing().build() != null
                ? 0
                : misses.stream()
                        .filter(Reducing::doesNotCompile)
                        .map(Event.Run::reason)
                        .distinct()
                        .count();
        return misses.size() - advances >= PATIENCE;
    }

    private static boolean doesNotCompile(Event.Run run) {
        return List.of(Ids.of(Outcome.BUILD_FAILED), Ids.of(Outcome.UNAUDITABLE))
                .contains(run.outcome());
    }

    private static String describe(List<Event.Run> misses) {
        return misses.subList(Math.max(0, misses.size() - PATIENCE), misses.size()).stream()
                .map(run -> "\"" + run.description() + "\": " + run.reason())
                .collect(Collectors.joining("\n"));
    }

    private static Harvest remainder(List<String> problems) {
        Harvest left = Harvest.of(problems.stream().limit(500).map(Note::titled).toList(), List.of());
        return problems.isEmpty()
                ? left
                : left.failed("%s attempts in a row mended nothing. What is left:\n%s"
                        .formatted(PATIENCE, Text.some(problems, 10, "\n")));
    }
}
