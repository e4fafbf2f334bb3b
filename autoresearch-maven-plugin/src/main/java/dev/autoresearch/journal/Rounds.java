package dev.autoresearch.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a journal says of fork rounds. */
public final class Rounds {
    private final List<Event.Run> pending = new ArrayList<>();
    private Event.@Nullable Round latest;
    private Event.@Nullable Choice choice;
    private int stall;
    private int barren;

    void open(Event.Round round) {
        if (isUnfinished() || round.round() != held() + 1) {
            throw new History.OutOfOrder("round " + round.round() + " cannot begin here");
        }
        latest = round;
        choice = null;
        stall = 0;
    }

    void add(Event.Fork fork, int expectedRun) {
        Event.Branch branch = fork.result().fork();
        if (open().isEmpty()
                || branch == null
                || branch.round() != held()
                || fork.result().run() != expectedRun) {
            throw new History.OutOfOrder("it is not the next run of an open round");
        }
        pending.add(fork.result());
    }

    void close(Event.Choice made) {
        Event.Round round = open().orElseThrow(() -> new History.OutOfOrder("no round is open"));
        choice = made;
        // A round that ended before each branch could have had a run says nothing of the search.
        barren += pending.size() >= round.branches() ? 1 : 0;
    }

    void add(Event.Run run) {
        if (run.fork() == null ? isUnfinished() : choice == null || pending.isEmpty()) {
            throw new History.OutOfOrder("it does not fit the fork round before it");
        }
        if (run.fork() != null) {
            pending.remove(0);
        }
        if (run.kept() != null) {
            startAfresh();
        } else if (run.fork() == null) {
            stall++;
        }
    }

    void startAfresh() {
        stall = 0;
        barren = 0;
    }

    public int held() {
        return latest == null ? 0 : latest.round();
    }

    /** The round that has no choice yet. */
    public Optional<Event.Round> open() {
        return Optional.ofNullable(choice == null ? latest : null);
    }

    /** The latest round's. */
    public Optional<Event.Choice> choice() {
        return Optional.ofNullable(choice);
    }

    /** The latest round's runs that have no run line yet, as their branches judged them. */
    public List<Event.Run> pending() {
        return List.copyOf(pending);
    }

    public boolean isUnfinished() {
        return open().isPresent() || !pending.isEmpty();
    }

    /** The runs outside rounds since the last keep or round. */
    public int stall() {
        return stall;
    }

    /** The rounds since the last keep. */
    public int barren() {
        return barren;
    }
}
