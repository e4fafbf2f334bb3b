package dev.autoresearch.driven;

import dev.autoresearch.guard.OpenSession;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.Brief;
import dev.autoresearch.loop.Desk;
import dev.autoresearch.loop.Experiment;
import dev.autoresearch.loop.RunInHand;
import dev.autoresearch.loop.RunLine;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Waits on the agent while it edits, and answers the calls that cost no run. */
final class Attendant implements AutoCloseable {
    private static final String RESUME = "Have the agent call init_experiment, or run mvn autoresearch:run.";
    private static final Duration GLANCE = Duration.ofMillis(200);
    private static final int MOST_FINDINGS = 20;

    private final Experiment experiment;
    private final Desk desk;
    private final Conversation conversation;
    private final Briefing briefing = new Briefing();
    private boolean wasPaused;

    Attendant(Experiment experiment, Conversation conversation) {
        this.experiment = experiment;
        this.desk = experiment.desk();
        this.conversation = conversation;
    }

    /** Hands out a fresh worktree, and returns the order to judge it. */
    Order awaitProposal(Path worktree) {
        String next = Next.propose(worktree, experiment.nextRun(), maxRuns());
        // The first answer is to init_experiment, which has yet to be read.
        if (conversation.hasBegun()) {
            conversation.add("The worktree now holds the best commit and nothing else. To remember what you learned,"
                    + " call log_experiment.");
            conversation.add(briefing.news(new Brief(experiment).toDrive()));
            answer(worktree, next);
        }
        while (true) {
            Order order = attend(worktree, next);
            if (order.kind() == Order.Kind.RUN) {
                return order;
            }
            note(order.text());
            conversation.add("Logging judges and keeps nothing. The last run on record:\n" + lastRun());
            answer(worktree, next);
        }
    }

    /** Returns the order to judge the worktree again, or to log the run as it stands. */
    Order awaitRepair(Path worktree) {
        answer(worktree, Next.repair(worktree));
        return attend(worktree, Next.repair(worktree));
    }

    void note(String text) {
        if (!text.isBlank() && experiment.nextRun() > 1) {
            experiment.note(experiment.nextRun() - 1, text);
            conversation.add("Your notes are saved, and will be in later briefs.");
        }
    }

    String lastRun() {
        List<Event.Run> runs = experiment.history().runs();
        return runs.isEmpty()
                ? "None but the baseline."
                : new Brief(experiment).quote(RunLine.of(runs.get(runs.size() - 1), maxRuns()));
    }

    @Override
    public void close() {
        OpenSession.withdraw(desk.session().folder());
    }

    private Order attend(Path worktree, String next) {
        while (true) {
            Order order = nextOrder();
            switch (order.kind()) {
                case RUN, LOG -> {
                    return order;
                }
                case INIT -> conversation.add(introduction(worktree));
                case AUDIT -> conversation.add(audit());
                case PROFILE -> conversation.add(profile());
            }
            answer(worktree, next);
        }
    }

    /** The guard hooks are told too, so that they can send an idle agent back to work. */
    private void answer(Path worktree, String next) {
        String context = """
                An autoresearch session is open. Goal: %s
                The tools of the autoresearch MCP server drive it; init_experiment repeats its brief.
                %s""".formatted(desk.reporter().safe(desk.plan().goal()), next);
        OpenSession.publish(desk.session().folder(), worktree, desk.plan().policy(), context);
        conversation.answer(next);
    }

    private Order nextOrder() {
        try {
            while (conversation.silence().compareTo(desk.plan().agent().timeout()) < 0) {
                if (desk.workshop().runner().isClosed()) {
                    throw new CancellationException("The session was cut short while the agent worked");
                }
                leaveIfPausedWithNothingInHand();
                Optional<Order> order = conversation.listen(GLANCE);
                if (order.isPresent()) {
                    return order.get();
                }
            }
            throw new Left(
                    new Stop(
                            StopReason.PAUSED,
                            "The agent made no call for "
                                    + Text.duration(desk.plan().agent().timeout())
                                    + " (agent.timeoutSeconds). Edits that were not judged are gone.",
                            RESUME),
                    Left.Why.SILENT);
        } catch (Channel.HungUp e) {
            throw new Left(new Stop(StopReason.PAUSED, "The agent disconnected.", RESUME), Left.Why.DISCONNECTED);
        }
    }

    private void leaveIfPausedWithNothingInHand() {
        boolean paused = new StateFolder(desk.workshop().repository().root()).isPaused();
        if (paused && !wasPaused && !RunInHand.existsIn(experiment)) {
            experiment.stopCondition().ifPresent(stop -> {
                throw new Left(stop, Left.Why.PAUSED);
            });
        }
        wasPaused = paused;
    }

    private String introduction(Path worktree) {
        return """
                The session is open, and its baseline is measured.
                Worktree: %s
                Edit only there: it is a copy of the best commit so far. Don't commit, and leave the user's checkout alone.
                run_experiment has a referee audit, build, measure and test your edits. It keeps or discards them, and
                resets the worktree. Go on from run to run, without asking the user, until a result says to stop.

                %s""".formatted(worktree, briefing.inFull(new Brief(experiment).toDrive()));
    }

    private String profile() {
        String hotspots = new Brief(experiment).hotspots();
        return hotspots.isEmpty() ? "The profile shows no time in the project's main code." : hotspots;
    }

    private String audit() {
        try {
            List<Finding> findings = experiment.audit();
            return findings.isEmpty()
                    ? "The worktree obeys the policy. Nothing was built, and no run was spent."
                    : "The referee would refuse the worktree as it is. No run was spent.\n"
                            + new Brief(experiment)
                                    .quote(Text.some(
                                            findings.stream()
                                                    .map(Finding::describe)
                                                    .toList(),
                                            MOST_FINDINGS,
                                            "\n"));
        } catch (UserError unreadable) {
            return "The worktree cannot be audited as it is. No run was spent.\n"
                    + new Brief(experiment).quote(String.valueOf(unreadable.getMessage()));
        }
    }

    private int maxRuns() {
        return desk.plan().budgets().limits().maxRuns();
    }
}
