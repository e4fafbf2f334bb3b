package dev.autoresearch.playbook;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a piece of work came to, as the journal holds it.
 *
 * @param fault why it has no result, or empty
 * @param tip the session's commit after work that can move it, or empty
 */
record Harvest(List<Note> accepted, List<Note> rejected, String fault, String tip) {
    static Harvest of(List<Note> accepted, List<Note> rejected) {
        return new Harvest(List.copyOf(accepted), List.copyOf(rejected), "", "");
    }

    static Harvest accepting(Note note) {
        return of(List.of(note), List.of());
    }

    static Harvest rejecting(Note note, String why) {
        return of(List.of(), List.of(note.with(Note.WHY, why)));
    }

    static Harvest failing(String fault) {
        return of(List.of(), List.of()).failed(fault);
    }

    Harvest failed(String why) {
        return new Harvest(accepted, rejected, why, tip);
    }

    Harvest at(String commit) {
        return new Harvest(accepted, rejected, fault, commit);
    }

    boolean succeeded() {
        return fault.isEmpty();
    }

    Harvest map(UnaryOperator<String> change) {
        return new Harvest(
                accepted.stream().map(note -> note.map(change)).toList(),
                rejected.stream().map(note -> note.map(change)).toList(),
                change.apply(fault),
                tip);
    }
}
