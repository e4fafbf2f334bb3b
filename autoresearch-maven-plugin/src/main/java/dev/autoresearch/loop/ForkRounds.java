package dev.autoresearch.loop;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.stop.Spending;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import java.util.List;
import java.util.Optional;

/** Fork-and-flush: now and then, branches that remember nothing of the session search from its best commit. */
final class ForkRounds {
    private static final int ROUNDS_THAT_MAKE_A_PLATEAU = 2;

    private final Experiment experiment;
    private final History history;
    private final RoundSchedule schedule;

    ForkRounds(Experiment experiment) {
        this.experiment = experiment;
        this.history = experiment.history();
        this.schedule = new RoundSchedule(experiment.plan.budgets().limits().maxRuns(), experiment.plan.forks());
    }

    /** Why neither a run nor a round should start. Forking is what a row of discards calls for, so that is no reason. */
    static Optional<Stop> obstacle(Experiment experiment) {
        return experiment.stopCondition().filter(stop -> stop.reason() != StopReason.MAX_DISCARDS);
    }

    boolean isDue() {
        if (history.rounds().open().isPresent()) {
            return true;
        }
        Spending spent = history.spending();
        return schedule.isDue(
                        spent.runs(), history.rounds().held(), history.rounds().stall())
                && obstacle(experiment).isEmpty()
                && plateau().isEmpty()
                && schedule.fits(spent, experiment.plan.budgets().left(spent), Pace.of(history.runs()));
    }

    Optional<Stop> plateau() {
        if (history.rounds().barren() < ROUNDS_THAT_MAKE_A_PLATEAU) {
            return Optional.empty();
        }
        return Optional.of(new Stop(
                StopReason.PLATEAU,
                "Two fork rounds in a row found nothing better.",
                "To go on, widen the policy's scope or give the agent a lead in "
                        + experiment.relative(experiment.session.folder().steering()) + ", and run again."));
    }

    /** Holds a round, or the rest of one that was cut short. */
    Optional<Stop> hold() {
        Event.Round round = history.rounds().open().orElseGet(this::open);
        Command launcher = experiment.plan.policy().forks().launcher();
        Optional<Stop> stop = Optional.empty();
        if (experiment.plan.forks() > 0 && obstacle(experiment).isEmpty()) {
            stop = launcher == null
                    ? new LocalBranches(experiment, round).explore()
                    : new RemoteBranches(experiment, round, launcher).explore();
        }
        if (stop.filter(why -> why.reason() == StopReason.TAMPERED).isPresent()) {
            new RoundRecords(experiment.session, experiment.reporter).abandon("something was tampered with");
        } else if (stop.isPresent()) {
            experiment.asFarAsTimeAllows(new Selection(experiment, round)::make);
        } else {
            new Selection(experiment, round).make();
        }
        return stop;
    }

    private Event.Round open() {
        int number = history.rounds().held() + 1;
        experiment.reporter.say("Fork round %s: %s branches of %s each, from %s."
                .formatted(
                        number,
                        schedule.branches(),
                        Text.count(schedule.runsEach(), "run"),
                        RunRecords.abbreviated(experiment.segment().tip())));
        experiment.prepare();
        int guided =
                (int) (schedule.branches() * experiment.plan.policy().forks().guided() + 1e-9);
        List<String> advice = new Advisor(experiment).ideas(guided);
        var round =
                new Event.Round(number, experiment.segment().tip(), schedule.branches(), schedule.runsEach(), advice);
        experiment.session.record(round);
        return round;
    }
}
