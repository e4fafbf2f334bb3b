package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.audit.SarifReport;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.loop.RunRecords;
import dev.autoresearch.playbook.book.Severity;
import dev.autoresearch.policy.Ids;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes what a playbook came to. Every text in a stage has had its secrets taken out already. */
record Reports(Stage stage, Result.Status status) {
    static final String REPORT = "report.md";

    /** Whatever could make a link, an image, HTML, a code span, a heading or a rule. */
    private static final Pattern MARKUP =
            Pattern.compile("(?m)[\\\\`*\\[\\]<&|~]|\\b_|_\\b|(?<=^[ \\t]{0,80})[#>=]|^-(?=-*$)");

    static Path folder(Path project, String playbook) {
        return project.resolve("target/autoresearch").resolve(playbook);
    }

    /** Text that stays text in Markdown. */
    static String escaped(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }

    void write() {
        Path folder = folder(stage.context.goal().request().project(), stage.script.name());
        Folders.delete(folder);
        Folders.write(folder.resolve(".gitignore"), "*\n");
        Folders.write(folder.resolve(REPORT), markdown());
        Folders.write(folder.resolve(Handoff.FILE), Handoff.of(stage, status));
        List<Note> results = stage.list(stage.script.result());
        if (stage.script.sarif()) {
            Folders.write(folder.resolve("findings.sarif"), sarif(results));
        }
        results.stream()
                .map(note -> note.get(PolicyDraft.FIELD))
                .filter(policy -> !policy.isEmpty())
                .findFirst()
                .ifPresent(policy -> Folders.write(folder.resolve(PolicyDraft.FILE), policy + "\n"));
    }

    private String markdown() {
        List<String> blocks = new ArrayList<>();
        blocks.add("# %s: %s".formatted(stage.script.name(), Ids.of(status)));
        blocks.add("%s\n\nAbout commit %s."
                .formatted(
                        escaped(stage.context.desk().reporter().safe(stage.input("goal"))),
                        RunRecords.abbreviated(stage.context.tip()))
                .strip());
        if (!stage.shortfalls().isEmpty()) {
            blocks.add(bullets(stage.shortfalls()));
        }
        Set<String> lists = new LinkedHashSet<>(List.of(stage.script.result()));
        stage.listNames().stream()
                .filter(name -> !name.equals(Stage.HANDOFF) && !name.equals(Stage.REJECTED))
                .forEach(lists::add);
        if (!stage.list(Stage.REJECTED).isEmpty()) {
            lists.add(Stage.REJECTED);
        }
        for (String list : lists) {
            blocks.add("## %s (%s)".formatted(list, stage.list(list).size()));
            stage.list(list).forEach(note -> blocks.add(section(note)));
        }
        blocks.add("## What was done\n\n" + bullets(stage.record()));
        return String.join("\n\n", blocks) + "\n";
    }

    private static String section(Note note) {
        return ("### " + escaped(Text.oneLine(note.title(), 300)) + "\n\n"
                        + note.without(List.of(Note.TITLE)).fields().entrySet().stream()
                                .map(field -> "- **" + escaped(field.getKey()) + ":** " + indented(field.getValue()))
                                .collect(Collectors.joining("\n")))
                .strip();
    }

    private static String bullets(List<String> lines) {
        return lines.stream().map(line -> "- " + indented(line)).collect(Collectors.joining("\n"));
    }

    /** Two spaces at the end of a line keep its break. */
    private static String indented(String text) {
        return escaped(text).replace("\n", "  \n  ");
    }

    private String sarif(List<Note> findings) {
        List<Note> located = findings.stream()
                .filter(note -> note.get("line").matches("\\d{1,9}"))
                .toList();
        List<SarifReport.Rule> rules = located.stream()
                .map(this::ruleOf)
                .distinct()
                .map(rule -> new SarifReport.Rule(
                        rule, "A finding of the playbook " + rule, "Its evidence is in " + REPORT + "."))
                .toList();
        List<SarifReport.Result> results = located.stream().map(this::result).toList();
        boolean complete = status == Result.Status.DONE || status == Result.Status.UNMET;
        return Handoff.GSON.toJson(SarifReport.render(rules, results, complete, List.of(), stage.shortfalls())) + "\n";
    }

    private SarifReport.Result result(Note note) {
        String level = note.severity().reaches(Severity.HIGH)
                ? "error"
                : note.severity() == Severity.MEDIUM ? "warning" : "note";
        // Not the title, which a model words anew each time.
        String identity = String.join("\n", ruleOf(note), note.get("path"), note.get("quote"));
        return new SarifReport.Result(
                ruleOf(note),
                level,
                Text.oneLine(note.title() + (note.get("remedy").isEmpty() ? "" : ". " + note.get("remedy")), 900),
                note.get("path"),
                Integer.parseInt(note.get("line")),
                UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString());
    }

    private String ruleOf(Note note) {
        String voice = note.get(Note.BY).replaceAll("[^\\p{L}\\p{N}]+", "-");
        return stage.script.name() + (voice.isEmpty() ? "" : "/" + voice);
    }
}
