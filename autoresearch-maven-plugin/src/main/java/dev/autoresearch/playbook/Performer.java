package dev.autoresearch.playbook;

import dev.autoresearch.io.Text;
import dev.autoresearch.playbook.book.Script;
import dev.autoresearch.playbook.book.Step;
import dev.autoresearch.policy.Ids;
import java.util.List;
import java.util.Optional;

/** Takes one playbook through its steps, and leaves its reports however that ends. */
final class Performer {
    private final Stage stage;

    private Performer(Stage stage) {
        this.stage = stage;
    }

    static Result perform(Context context, Script script, List<Note> handoff, List<String> unmetBefore) {
        context.say("Playbook " + script.name() + ":");
        Stage stage = new Stage(context, script, handoff, unmetBefore);
        Result.Status status = Result.Status.UNFINISHED;
        try {
            status = new Performer(stage).conclude();
            return Result.of(stage, status);
        } finally {
            new Reports(stage, status).write();
        }
    }

    private Result.Status conclude() {
        Script script = stage.script;
        if (!script.steps().stream().allMatch(Step.Call.class::isInstance)) {
            // Finds a missing agent before any build.
            stage.context.agent();
        }
        try {
            perform(script.steps(), script.name());
        } catch (Stage.Impasse impasse) {
            stage.fallShort(String.valueOf(impasse.getMessage()));
            return Result.Status.STUCK;
        }
        long grave = stage.list(script.result()).stream()
                .filter(note -> note.severity().reaches(script.failOn()))
                .count();
        if (grave > 0) {
            stage.fallShort(
                    "%s of severity %s or worse.".formatted(Text.count(grave, "finding"), Ids.of(script.failOn())));
        }
        return stage.shortfalls().isEmpty() ? Result.Status.DONE : Result.Status.UNMET;
    }

    private void perform(List<Step> steps, String parent) {
        for (int i = 0; i < steps.size(); i++) {
            String place = parent + "/" + (i + 1);
            Step step = steps.get(i);
            if (step instanceof Step.Ask ask) {
                new Asking(stage, ask, place).perform();
            } else if (step instanceof Step.Judge judge) {
                new Judging(stage, judge, place).perform();
            } else if (step instanceof Step.Reduce reduce) {
                new Reducing(stage, reduce, place).perform();
            } else if (step instanceof Step.Implement implement) {
                new Implementing(stage, implement, place).perform();
            } else if (step instanceof Step.Call call) {
                new Calls(stage, place).perform(call);
            } else {
                repeat((Step.Repeat) step, place);
            }
        }
    }

    private void repeat(Step.Repeat step, String place) {
        int running = 0;
        for (int round = 1; round <= step.rounds(); round++) {
            List<Note> before = stage.list(step.watch());
            stage.note("Round " + round + ":");
            perform(step.steps(), place + "/round-" + round);
            List<Note> after = stage.list(step.watch());
            running = switch (step.until()) {
                case SATURATED -> after.size() - before.size() < step.fewerThan() ? running + 1 : 0;
                case STABLE -> leader(after).equals(leader(before)) ? running + 1 : 1;
            };
            if (running >= step.running()) {
                stage.note(
                        "%s: %s after %s.".formatted(step.watch(), Ids.of(step.until()), Text.count(round, "round")));
                return;
            }
        }
        stage.note("%s: NOT yet %s at the limit of %s."
                .formatted(step.watch(), Ids.of(step.until()), Text.count(step.rounds(), "round")));
    }

    private static Optional<Note> leader(List<Note> list) {
        return list.stream().findFirst().map(MarkedEntry::blind);
    }
}
