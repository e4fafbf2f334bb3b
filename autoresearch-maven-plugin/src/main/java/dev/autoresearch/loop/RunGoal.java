package dev.autoresearch.loop;

import dev.autoresearch.agent.Agents;
import dev.autoresearch.io.Console;
import dev.autoresearch.policy.stop.Stop;
import java.time.Clock;
import java.util.function.Function;

/** One invocation of the experiment loop. */
public record RunGoal(RunRequest request, Console console, Clock clock) {
    /** The plugin calls the proposer. */
    public Ending run() {
        return hold(desk -> Agents.whyUnusable(desk.plan().agent())
                .orElseGet(() -> conduct(desk, experiment -> new Loop(experiment).run())));
    }

    /** Sets up the baseline, lets the driver make runs until it names a stop, and measures the total gain. */
    public Ending drive(Function<Experiment, Stop> driver) {
        return hold(desk -> conduct(desk, experiment -> {
            // Such a driver holds no fork rounds, so one that was interrupted ends with what it has.
            experiment.history().rounds().open().ifPresent(round -> new Selection(experiment, round).make());
            return driver.apply(experiment);
        }));
    }

    private Ending hold(Function<Desk, Stop> work) {
        return new Sitting(request, console, clock).hold(repository -> Plan.forLoop(repository, request), work);
    }

    private static Stop conduct(Desk desk, Function<Experiment, Stop> driver) {
        try (Experiment experiment = new Experiment(desk)) {
            return experiment.conclude(driver.apply(experiment));
        }
    }
}
