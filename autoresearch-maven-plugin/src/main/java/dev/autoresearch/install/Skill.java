package dev.autoresearch.install;

import com.google.gson.JsonPrimitive;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Resources;
import dev.autoresearch.io.Text;
import dev.autoresearch.playbook.book.Playbook;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Instructions in the Agent Skills format, which every host reads. */
public record Skill(String name, String description, String body) {
    static final String FILE = "SKILL.md";
    private static final String PREFIX = "autoresearch-";
    private static final int MAX_DESCRIPTION = 1000;

    /**
     * One for the loop, for each main goal and for each playbook.
     *
     * @param maven the command that runs a goal, up to the colon before its name
     */
    public static List<Skill> all(String maven, List<Playbook> playbooks) {
        Map<String, Skill> skills = new LinkedHashMap<>();
        for (String section : Resources.text(Skill.class, "skills.md")
                .replace("$MAVEN", maven)
                .split("(?m)^=== ", -1)) {
            if (!section.isEmpty()) {
                String[] parts = section.split("\\R", 3);
                skills.put(parts[0], new Skill(PREFIX + parts[0], parts[1], parts[2].strip()));
            }
        }
        for (Playbook playbook : playbooks) {
            String name = (skills.containsKey(playbook.name()) ? "playbook-" : "") + playbook.name();
            skills.put(name, new Skill(PREFIX + name, playbook.description(), bodyOf(playbook, maven)));
        }
        return List.copyOf(skills.values());
    }

    /** The files in a folder of skills that this goal wrote and that nobody has edited. */
    static List<OwnedFile> installedIn(Path folder) {
        return Folders.list(folder).stream()
                .filter(skill -> skill.getFileName().toString().startsWith(PREFIX))
                .map(skill -> new OwnedFile(skill.resolve(FILE), ""))
                .filter(skill -> Files.isRegularFile(skill.file()) && skill.isUntouched(Folders.read(skill.file())))
                .toList();
    }

    OwnedFile in(Path folder) {
        // A JSON string is a YAML string too, whatever it holds.
        JsonPrimitive quoted = new JsonPrimitive(Text.oneLine(description, MAX_DESCRIPTION));
        return new OwnedFile(
                folder.resolve(name).resolve(FILE),
                "---\nname: " + name + "\ndescription: " + quoted + "\n---\n\n" + body + "\n\n");
    }

    private static String bodyOf(Playbook playbook, String maven) {
        boolean isResearch = playbook.name().equals("research");
        StringBuilder command = new StringBuilder(maven)
                .append(isResearch ? ":research" : ":playbook -Dautoresearch.name=" + playbook.name());
        StringBuilder inputs = new StringBuilder();
        for (Playbook.Input input : playbook.inputs()) {
            String option = "-Dautoresearch." + (isResearch && input.name().equals("goal") ? "task" : input.name());
            if (input.fallback() == null) {
                command.append(" ").append(option).append("='...'");
            }
            inputs.append("\n- `" + option + "`" + (input.fallback() == null ? "" : " (optional)") + ": ")
                    .append(Text.oneLine(input.about(), MAX_DESCRIPTION));
        }
        return Resources.text(Skill.class, "playbook.md")
                .replace("$COMMAND", command)
                .replace("$INPUTS", inputs.isEmpty() ? "" : inputs + "\n")
                .strip();
    }
}
