package dev.autoresearch.playbook;

import dev.autoresearch.io.Text;
import java.util.List;

/**
 * How a playbook ended.
 *
 * @param findings what it hands to the next
 */
record Result(String playbook, Status status, List<Note> findings, String summary) {
    private static final int MOST_LISTED = 10;

    enum Status {
        DONE,
        /** It went through all its steps, and found what fails the build. A chain goes on. */
        UNMET,
        /** A step had no result. A chain ends here. */
        STUCK,
        /** The session stopped under it. */
        UNFINISHED
    }

    static Result of(Stage stage, Status status) {
        String list = stage.script.result();
        List<Note> findings = stage.list(list);
        List<String> titles = findings.stream().map(Result::headline).toList();
        String summary = "%s: %s (%s)%s%s"
                .formatted(
                        stage.script.name(),
                        list,
                        findings.size(),
                        titles.isEmpty() || status == Status.STUCK
                                ? ""
                                : "\n- " + Text.some(titles, MOST_LISTED, "\n- "),
                        stage.shortfalls().isEmpty() ? "" : "\n" + String.join("\n", stage.shortfalls()));
        return new Result(stage.script.name(), status, findings, summary);
    }

    boolean isDone() {
        return status == Status.DONE;
    }

    private static String headline(Note note) {
        String label = note.get("severity").isEmpty() ? note.get("status") : note.get("severity");
        return (label.isEmpty() ? "" : label + ": ")
                + Text.oneLine(note.title(), 160)
                + (note.get("status").equals(Calls.SKIPPED) ? ". " + note.get("detail") : "")
                + (note.get("path").isEmpty() ? "" : " (" + note.get("path") + ":" + note.get("line") + ")");
    }
}
