package dev.autoresearch.playbook;

import dev.autoresearch.playbook.book.Script;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Playbooks one after another in one session. Each starts from the commits and the results of the one before. */
final class Chain {
    private final Context context;
    private final List<Script> scripts;
    private final List<Note> handoff;

    /** The latest of each playbook, so that a second review replaces the first. */
    private final Map<String, Result> results = new LinkedHashMap<>();

    Chain(Context context, List<Script> scripts, List<Note> handoff) {
        this.context = context;
        this.scripts = scripts;
        this.handoff = handoff.stream()
                .map(note -> note.map(text -> context.desk().reporter().safe(text, Memo.LONGEST_FIELD)))
                .toList();
    }

    void run() {
        results.clear();
        List<Note> handed = handoff;
        for (Script script : scripts) {
            List<String> unmet =
                    results.keySet().stream().filter(name -> !isDone(name)).toList();
            Result result = Performer.perform(context, script, handed, unmet);
            results.put(script.name(), result);
            if (result.status() == Result.Status.STUCK) {
                return;
            }
            handed = result.findings();
        }
    }

    boolean isDone() {
        return scripts.stream().map(Script::name).allMatch(this::isDone);
    }

    boolean isDone(String playbook) {
        Result result = results.get(playbook);
        return result != null && result.isDone();
    }

    /** How much the playbooks that are not done still list. */
    int open() {
        return results.values().stream()
                .filter(result -> !result.isDone())
                .mapToInt(result -> Math.max(1, result.findings().size()))
                .sum();
    }

    /** {@code headline} is empty, or ends in a line break. */
    Stop stop(StopReason reason, String headline) {
        if (reason != StopReason.DONE) {
            context.memo().giveUp();
        }
        return new Stop(
                reason,
                headline + results.values().stream().map(Result::summary).collect(Collectors.joining("\n")),
                nextStep(reason));
    }

    private String nextStep(StopReason reason) {
        Path project = context.goal().request().project();
        List<Path> folders = results.keySet().stream()
                .map(name -> Reports.folder(project, name))
                .toList();
        StringBuilder next = new StringBuilder(folders.stream()
                .map(folder ->
                        project.relativize(folder.resolve(Reports.REPORT)).toString())
                .collect(Collectors.joining(", ", "Read ", ".")));
        folders.stream()
                .map(folder -> folder.resolve(PolicyDraft.FILE))
                .filter(Files::exists)
                .forEach(policy -> next.append(" Take " + project.relativize(policy) + " into the " + PolicyDraft.FILE
                        + " at your git root, commit it, and start mvn autoresearch:run."));
        if (!context.tip().equals(context.base())) {
            next.append(" Audit the branch with -Dautoresearch.profile="
                    + context.goal().profile() + ".");
        }
        return next + (reason == StopReason.DONE ? "" : " Running again retries whatever had no result.");
    }
}
