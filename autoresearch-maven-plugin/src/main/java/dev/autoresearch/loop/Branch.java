package dev.autoresearch.loop;

import dev.autoresearch.git.AgentTree;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.policy.Direction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** One branch of the open round, as the journal has it now. */
record Branch(Experiment experiment, Event.Round round, int number) {
    private static final int MOST_EMPTY_PROPOSALS = 3;

    static List<Branch> allOf(Experiment experiment, Event.Round round) {
        return IntStream.rangeClosed(1, round.branches())
                .mapToObj(number -> new Branch(experiment, round, number))
                .toList();
    }

    /** Puts the better value of the session's metric first. */
    static Comparator<Double> bestFirst(Experiment experiment) {
        return experiment.direction() == Direction.LOWER ? Comparator.naturalOrder() : Comparator.reverseOrder();
    }

    Event.Branch id() {
        return new Event.Branch(round.round(), number);
    }

    List<Event.Run> runs() {
        return experiment.history().rounds().pending().stream()
                .filter(run -> id().equals(run.fork()))
                .toList();
    }

    boolean hasRunsLeft() {
        List<Event.Run> runs = runs();
        boolean outOfIdeas = runs.size() >= MOST_EMPTY_PROPOSALS
                && runs.subList(runs.size() - MOST_EMPTY_PROPOSALS, runs.size()).stream()
                        .allMatch(run -> run.outcome().equals(History.NO_CHANGE));
        return runs.size() < round.runsEach() && !outOfIdeas;
    }

    boolean hasMoved() {
        return !standing().tip().equals(round.base());
    }

    /** Empty for a branch that gets only the task. */
    String advice() {
        return number <= round.advice().size() ? round.advice().get(number - 1) : "";
    }

    Foothold standing() {
        List<Event.Run> runs = runs();
        Event.Run best = runs.stream()
                .filter(run -> run.kept() != null)
                .reduce((earlier, later) -> later)
                .orElse(experiment.segment().best());
        Map<String, Integer> fingerprints = new HashMap<>(experiment.history().fingerprints());
        runs.stream()
                .filter(run -> run.fingerprint() != null)
                .forEach(run -> fingerprints.putIfAbsent(run.fingerprint(), run.run()));
        return new Foothold(Objects.requireNonNull(best.kept()), best.metric(), runs, fingerprints, id());
    }

    /** Its tree has no history, since commits would tell of the session. */
    AgentTree tree() {
        return experiment.agentTree.sibling("fork-" + number).withoutHistory();
    }

    /** Begins a run in a tree that holds the branch's best commit. */
    Slot begin(int run) {
        Foothold standing = standing();
        AgentTree tree = tree();
        tree.reset(standing.tip());
        return new Slot(run, standing, tree, experiment.stopwatch(run));
    }
}
