package dev.autoresearch.playbook;

import dev.autoresearch.brief.Quoter;
import dev.autoresearch.playbook.book.Script;
import dev.autoresearch.playbook.book.Step.Speech;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One playbook as far as it has got: its lists, and the record of how they came about. */
final class Stage {
    static final String HANDOFF = "handoff";
    static final String REJECTED = "rejected";
    static final String CHECKS = "checks";

    /** Ends the playbook, and any chain that it is in, without its result. */
    static final class Impasse extends RuntimeException {
        Impasse(String why) {
            super(why, null, false, false);
        }
    }

    final Context context;
    final Script script;

    /** The playbooks before it in its chain that did not end as done. */
    final List<String> unmetBefore;

    private final Map<String, List<Note>> lists = new LinkedHashMap<>();
    private final List<String> record = new ArrayList<>();
    private final List<String> shortfalls = new ArrayList<>();

    Stage(Context context, Script script, List<Note> handoff, List<String> unmetBefore) {
        this.context = context;
        this.script = script;
        this.unmetBefore = unmetBefore;
        lists.put(HANDOFF, handoff);
    }

    List<Note> list(String name) {
        return lists.getOrDefault(name, List.of());
    }

    /** In the order in which they were first filled. */
    Set<String> listNames() {
        return lists.keySet();
    }

    void set(String name, List<Note> notes) {
        lists.put(name, List.copyOf(notes));
    }

    /** Adds the notes that the list lacks, and returns their number. */
    int add(String name, List<Note> notes) {
        Set<List<String>> known =
                list(name).stream().map(Note::identity).collect(Collectors.toCollection(HashSet::new));
        List<Note> fresh =
                notes.stream().filter(note -> known.add(note.identity())).toList();
        append(name, fresh);
        return fresh.size();
    }

    void append(String name, List<Note> notes) {
        set(name, Stream.concat(list(name).stream(), notes.stream()).toList());
    }

    /** Tells the user now, and again in the report. */
    void note(String line) {
        record.add(context.desk().reporter().safe(line));
        context.say("  " + line);
    }

    /** The playbook goes on, but will not end as done. */
    void fallShort(String why) {
        shortfalls.add(context.desk().reporter().safe(why));
    }

    List<String> record() {
        return List.copyOf(record);
    }

    List<String> shortfalls() {
        return List.copyOf(shortfalls);
    }

    /** {@code own} holds the names that only this step has, such as the voice. */
    String prompt(Speech speech, Map<String, String> own) {
        String text = speech.prompt().fill(name -> {
            String value = own.getOrDefault(name, script.values().get(name));
            return value != null ? context.desk().reporter().safe(value, Memo.LONGEST_FIELD) : quoted(list(name));
        });
        return text.contains("\n> ") ? text + "\n\n" + Quoter.DATA.strip() : text;
    }

    String quoted(List<Note> notes) {
        return notes.isEmpty()
                ? "(nothing)"
                : notes.stream().map(note -> context.quote(note.text())).collect(Collectors.joining(">\n"));
    }

    /** An input, or null where it is empty. */
    @Nullable
    String option(String name) {
        return input(name).isEmpty() ? null : input(name);
    }

    /** An input of the playbook, or empty. */
    String input(String name) {
        return Objects.requireNonNullElse(script.values().get(name), "");
    }
}
