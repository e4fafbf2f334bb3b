package dev.autoresearch.loop;

import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.propose.AgentProposer;
import dev.autoresearch.propose.Proposer;
import dev.autoresearch.propose.builtin.BuiltinProposer;
import java.util.Optional;

/** Asks a proposer for one candidate after another, with fork rounds between them, until something stops the session. */
final class Loop {
    private final Experiment experiment;
    private final Proposer proposer;

    Loop(Experiment experiment) {
        this.experiment = experiment;
        this.proposer = experiment.plan.agent().isBuiltin()
                ? new BuiltinProposer(experiment.profiler, experiment.plan.policy())
                : new AgentProposer(experiment.desk().agent(experiment.agentTree.hasHistory()));
    }

    Stop run() {
        if (!experiment.plan.agent().isBuiltin()) {
            experiment.reporter.say("To steer the agent at any time, write to "
                    + experiment.relative(experiment.session.folder().steering()));
        }
        ForkRounds rounds = new ForkRounds(experiment);
        while (true) {
            Optional<Stop> stop = rounds.isDue()
                    ? rounds.hold()
                    : ForkRounds.obstacle(experiment)
                            .or(rounds::plateau)
                            .or(experiment::stopCondition)
                            .or(this::runOnce);
            if (stop.isPresent()) {
                return stop.get();
            }
        }
    }

    private Optional<Stop> runOnce() {
        experiment.freshWorktree();
        Attempt attempt =
                new Attempt(experiment, proposer, experiment.slot(experiment.stopwatch()), new Brief(experiment));
        Attempt.Result result = attempt.judge(attempt.propose());
        return result.judged().flatMap(experiment::record).or(result::stop);
    }
}
