package dev.autoresearch.loop;

import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Rounds;
import dev.autoresearch.session.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Closes a round in the journal. The choice comes first, so that a crash among the run lines changes nothing. */
record RoundRecords(Session session, Reporter reporter) {
    void close(Event.Choice choice) {
        session.record(choice);
        writeRunLines();
        reporter.say("Fork round %s: %s%s. The session %s."
                .formatted(
                        choice.round(),
                        choice.reason(),
                        choice.gain() == null ? "" : " (gain " + choice.gain() + ")",
                        choice.winner() == null ? "stays where it was" : "moves to it"));
    }

    /** Closes the open round, if there is one, with no winner. */
    void abandon(String reason) {
        session.history()
                .rounds()
                .open()
                .ifPresent(
                        round -> close(new Event.Choice(round.round(), null, reporter.safe(reason), List.of(), null)));
    }

    /** Those that the latest choice still owes. */
    void writeRunLines() {
        Rounds rounds = session.history().rounds();
        rounds.choice().ifPresent(choice -> {
            for (Event.Run run : rounds.pending()) {
                boolean won = Objects.equals(Objects.requireNonNull(run.fork()).branch(), choice.winner());
                session.record(run.kept() == null || won ? run : lost(run));
                if (run.kept() != null && won) {
                    Folders.delete(session.folder().patch(run.run()));
                }
            }
        });
    }

    private Event.Run lost(Event.Run run) {
        String reason = "it was better on its branch, but the session did not move there";
        Map<String, String> asi = new LinkedHashMap<>(run.asi());
        asi.put("rollback_reason", reason);
        return new Event.Run(
                run.run(),
                RunRecords.abbreviated(session.history().segment().orElseThrow().tip()),
                run.metric(),
                run.metrics(),
                "discard",
                run.description(),
                run.segment(),
                asi,
                History.FORK_LOST,
                reason,
                run.pairs(),
                run.seconds(),
                run.gain(),
                null,
                null,
                null,
                run.fork());
    }
}
