package dev.autoresearch.playbook;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the attempts at one question add up to. Evidence that fails gets another chance, since it may be a slip. */
final class Gleanings {
    private final boolean isList;
    private final Map<List<String>, Note> accepted = new LinkedHashMap<>();
    private final Map<String, Note> rejected = new LinkedHashMap<>();
    private int wellFormed;
    private String complaint = "it was not asked";

    Gleanings(boolean isList) {
        this.isList = isList;
    }

    void add(Harvest attempt) {
        if (!attempt.succeeded()) {
            complaint = attempt.fault();
            return;
        }
        wellFormed++;
        for (Note note : attempt.accepted()) {
            accepted.putIfAbsent(note.identity(), note);
            rejected.remove(note.title());
        }
        attempt.rejected().forEach(note -> rejected.put(note.title(), note));
        complaint = attempt.rejected().stream()
                .map(note -> "\"" + note.title() + "\" was rejected: " + note.get(Note.WHY))
                .collect(Collectors.joining("\n"));
    }

    /** The answer came from a role that wrote, and is not even read. */
    void refuse(String role, String why) {
        complaint = "the role may only read, but " + why;
        Note note = Note.titled("An answer in the role " + role).with(Note.WHY, complaint);
        rejected.put(note.title(), note);
    }

    boolean isSettled() {
        return complaint.isEmpty() || (isList && wellFormed > 1);
    }

    /** What was wrong with the latest attempt. */
    String complaint() {
        return complaint;
    }

    Harvest harvest() {
        Harvest harvest = Harvest.of(new ArrayList<>(accepted.values()), new ArrayList<>(rejected.values()));
        return (isList ? wellFormed > 0 : !accepted.isEmpty()) ? harvest : harvest.failed(complaint);
    }
}
