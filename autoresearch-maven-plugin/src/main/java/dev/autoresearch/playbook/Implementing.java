package dev.autoresearch.playbook;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.playbook.book.Step;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.referee.Acceptance;
import dev.autoresearch.referee.Bounds;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Standing;
import dev.autoresearch.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The {@code implement} step: implement, verify, and repair until the build is green or the retries are spent. */
final class Implementing {
    private static final String GAIN = "gain";
    private static final String LEAST_GAIN = "least_gain";

    private final Stage stage;
    private final Step.Implement step;
    private final String place;
    private final Context context;
    private final Bounds bounds;
    private final Editor editor;

    Implementing(Stage stage, Step.Implement step, String place) {
        this.stage = stage;
        this.step = step;
        this.place = place;
        context = stage.context;
        bounds = new Bounds(context.policy(), step.edits());
        editor = new Editor(stage);
    }

    void perform() {
        List<Note> items = stage.list(step.of());
        stage.set(step.list(), List.of());
        if (step.best() == 0) {
            // Named before any commit, so that a later try that mends one item does not redo those after it.
            List<String> keys = items.stream().map(item -> keyOf(List.of(item))).toList();
            for (int i = 0; i < items.size(); i++) {
                take(keys.get(i), List.of(items.get(i)));
            }
            if (items.isEmpty()) {
                stage.note(step.list() + ": `" + step.of() + "` holds nothing to implement.");
            }
            return;
        }
        if (items.isEmpty()) {
            throw new Stage.Impasse("`" + step.of() + "` holds nothing that is worth implementing.");
        }
        List<Note> rivals = items.stream()
                .limit(context.policy().benchmark() == null ? 1 : step.best())
                .toList();
        if (!take(keyOf(rivals), rivals)) {
            throw new Stage.Impasse("Nothing was implemented.");
        }
    }

    private String keyOf(List<Note> rivals) {
        return context.memo().key(place, rivals.stream().map(this::task).toList() + " " + step.edits());
    }

    /** Makes one commit, for one of these. */
    private boolean take(String key, List<Note> rivals) {
        String attempts = context.memo().thisTry(key);
        Harvest harvest = context.memo()
                .moving(
                        key,
                        () -> rivals.size() == 1
                                ? harvestOf(
                                        rivals.get(0), build(attempts, rivals.get(0), attempt -> Implementing::green))
                                : contest(attempts, rivals),
                        context::tip);
        stage.append(step.list(), harvest.accepted());
        stage.append(Stage.REJECTED, harvest.rejected());
        harvest.accepted().forEach(note -> stage.note(step.list() + ": " + note.get("commit") + " " + note.title()));
        if (!harvest.succeeded()) {
            stage.fallShort(harvest.fault());
        }
        return harvest.succeeded();
    }

    /** A later rival displaces an earlier one only if its gain is clearly the greater. */
    private Harvest contest(String key, List<Note> rivals) {
        List<Event.Run> runs = new ArrayList<>();
        int winner = -1;
        for (int i = 0; i < rivals.size(); i++) {
            Event.Run run = build(key + "/rival-" + (i + 1), rivals.get(i), Finalist::new);
            runs.add(run);
            if (isFinalist(run) && (winner < 0 || figure(run, LEAST_GAIN) > figure(runs.get(winner), GAIN))) {
                winner = i;
            }
        }
        if (winner < 0) {
            return harvestOf(rivals.get(0), runs.get(0));
        }
        Event.Run best = runs.get(winner);
        Event.Run commit = editor.run(
                key + "/winner", best, attempt -> attempt.submit(best.description(), bounds, Implementing::green));
        Harvest kept = harvestOf(rivals.get(winner).with("measured", best.reason()), commit);
        List<Note> losers = new ArrayList<>(kept.rejected());
        for (int i = 0; i < rivals.size(); i++) {
            if (i != winner) {
                losers.add(rivals.get(i).with(Note.WHY, runs.get(i).reason()));
            }
        }
        return Harvest.of(kept.accepted(), losers).failed(kept.fault());
    }

    private Event.Run build(String key, Note item, Function<PlaybookRun, Acceptance> acceptance) {
        Event.Run run = editor.run(key + "/0", null, attempt -> edit(attempt, item, null, acceptance));
        for (int retry = 1; retry <= step.retries() && run.kept() == null && !isFinalist(run); retry++) {
            Event.Run failed = run;
            run = editor.run(key + "/" + retry, failed, attempt -> edit(attempt, item, failed, acceptance));
        }
        return run;
    }

    private Event.Run edit(
            PlaybookRun attempt, Note item, Event.@Nullable Run failed, Function<PlaybookRun, Acceptance> acceptance) {
        String repair = failed == null
                ? ""
                : "\n\n# An attempt was not accepted\n" + context.quote(failed.reason())
                        + "`git status` shows what is left of it in your files. Find the cause, and mend that. Do not"
                        + " weaken a test or drop a part of the task to get through.";
        String role = failed == null ? step.speech().role() : "repair";
        return attempt.edit(
                new PlaybookRun.Job(role, task(item) + repair, step.maxTurns(), item.title()),
                bounds,
                acceptance.apply(attempt));
    }

    private String task(Note item) {
        return stage.prompt(step.speech(), Map.of("item", stage.quoted(List.of(item))));
    }

    private static Harvest harvestOf(Note item, Event.Run run) {
        if (run.kept() != null) {
            return Harvest.accepting(item.with("result", run.reason()).with("commit", run.commit()));
        }
        return Harvest.rejecting(item, run.reason())
                .failed("\"%s\" was not implemented: %s".formatted(item.title(), run.reason()));
    }

    private static String green(Standing before, Standing after) {
        if (!after.isGreen()) {
            throw new Rejection(Outcome.TESTS_FAILED, Text.some(after.failures(), 20, "\n"));
        }
        after.requireGuarded();
        return "it passes %s, where %s ran before"
                .formatted(
                        Text.count(after.tests().executed(), "test"),
                        before.tests().executed());
    }

    private static boolean isFinalist(Event.Run run) {
        return run.outcome().equals(Ids.of(Outcome.FINALIST));
    }

    private static double figure(Event.Run run, String name) {
        return Double.parseDouble(run.asi().getOrDefault(name, "NaN"));
    }

    /** Measures a green candidate against the session's commit, and keeps it back. */
    private final class Finalist implements Acceptance {
        private final PlaybookRun attempt;

        Finalist(PlaybookRun attempt) {
            this.attempt = attempt;
        }

        @Override
        public void screen(Change change) {
            context.bench().requireMeasurable(change);
        }

        @Override
        public String accept(Standing before, Standing after) {
            String passes = green(before, after);
            Estimate estimate = context.bench().gainOf(after);
            attempt.note(GAIN, Double.toString(estimate.gain()));
            attempt.note(LEAST_GAIN, Double.toString(estimate.low()));
            throw new Rejection(Outcome.FINALIST, passes + "; its gain on the benchmark is " + estimate);
        }
    }
}
