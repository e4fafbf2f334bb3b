package dev.autoresearch.driven;

import dev.autoresearch.brief.Quoter;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.Brief;
import dev.autoresearch.loop.Experiment;
import dev.autoresearch.loop.Plan;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Step;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Verdict;
import dev.autoresearch.session.Halt;
import java.nio.file.Path;
import java.util.Optional;

/** The loop, with a calling agent as its proposer. A verdict is in the journal before the agent hears of it. */
final class Driver {
    private final Experiment experiment;
    private final Plan plan;
    private final Conversation conversation;
    private final Attendant attendant;

    Driver(Experiment experiment, Conversation conversation) {
        this.experiment = experiment;
        this.plan = experiment.desk().plan();
        this.conversation = conversation;
        this.attendant = new Attendant(experiment, conversation);
    }

    Stop drive() {
        try (attendant) {
            Optional<Stop> stop = Optional.empty();
            while (stop.isEmpty()) {
                stop = experiment.stopCondition().or(this::runOnce);
            }
            return stop.get();
        } catch (Left left) {
            // Nobody waits for the total gain if the client has gone.
            if (left.why == Left.Why.DISCONNECTED) {
                throw new Halt(left.stop);
            }
            if (left.why == Left.Why.SILENT) {
                conversation.abandon();
            }
            return left.stop;
        }
    }

    private Optional<Stop> runOnce() {
        Path worktree = experiment.freshWorktree();
        int run = experiment.nextRun();
        Stopwatch stopwatch = new Stopwatch(step -> {
            experiment.desk().session().record(new Event.Step(run, Ids.of(step)));
            conversation.progress("Run " + run + ": " + Ids.of(step));
        });
        Order order = stopwatch.time(Step.PROPOSE, () -> attendant.awaitProposal(worktree));
        String hypothesis = order.text().isBlank() ? "Apply the change of run " + run : order.text();
        Verdict verdict = experiment.judge(hypothesis, stopwatch);
        for (int left = plan.agent().repairs(); left > 0 && experiment.isRepairable(verdict); left--) {
            conversation.add("Run %s failed (%s), and has %s left. Your edits are still in place.\n%s"
                    .formatted(run, verdict.outcomeId(), Text.count(left, "repair"), evidence(verdict)));
            try {
                order = stopwatch.time(Step.PROPOSE, () -> attendant.awaitRepair(worktree));
            } catch (Left gone) {
                record(hypothesis, verdict, stopwatch);
                throw gone;
            }
            if (order.kind() == Order.Kind.LOG) {
                Optional<Stop> stop = record(hypothesis, verdict, stopwatch);
                attendant.note(order.text());
                return stop;
            }
            String brokenPatch = verdict.patch();
            hypothesis = order.text().isBlank() ? hypothesis : order.text();
            verdict = experiment.judge(hypothesis, stopwatch);
            if (!brokenPatch.isEmpty() && verdict.patch().equals(brokenPatch)) {
                break;
            }
        }
        Optional<Stop> stop = record(hypothesis, verdict, stopwatch);
        if (verdict.outcome() == Outcome.NO_CHANGE) {
            conversation.add("Only edits under " + worktree
                    + " are judged, and the baseline is measured already. Three such runs in a row end the session.");
        }
        return stop;
    }

    private Optional<Stop> record(String hypothesis, Verdict verdict, Stopwatch stopwatch) {
        Optional<Stop> stop = experiment.record(hypothesis, verdict, stopwatch);
        conversation.add(attendant.lastRun());
        // The run's line has room for a short reason alone.
        if (verdict.reason().lines().count() > 1 || verdict.reason().length() > 200) {
            conversation.add(evidence(verdict));
        }
        return stop;
    }

    private String evidence(Verdict verdict) {
        return Quoter.DATA + new Brief(experiment).quote(verdict.reason());
    }
}
