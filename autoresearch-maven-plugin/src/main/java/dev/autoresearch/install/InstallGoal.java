package dev.autoresearch.install;

import dev.autoresearch.git.Git;
import dev.autoresearch.guard.Locations;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Gives coding agents the server, the skills and the hooks, or takes them away. Both return what to tell the user. */
public final class InstallGoal {
    private static final String AGENTS = "agents";

    private final Places places;
    private final ProcessRunner runner;
    private final Launchers launchers;
    private final Receipt receipt;
    private final Changes changes;

    public InstallGoal(Places places, ProcessRunner runner) {
        this.places = places;
        this.runner = runner;
        this.launchers = new Launchers(places);
        this.receipt = new Receipt(launchers.folder().resolve("receipt.json"));
        this.changes = new Changes(places, receipt);
    }

    /** The server's command may take a download, so it is asked for only once all else is known to work. */
    public String install(String names, List<Skill> skills, Supplier<List<String>> server) {
        Set<CodingAgent> agents = CodingAgent.named(names);
        for (CodingAgent agent : agents) {
            agent.settings(places).forEach(changes::add);
            skills.forEach(skill -> changes.add(skill.in(agent.skills(places))));
            // Those that are left belong to a playbook or a goal that is gone.
            Skill.installedIn(agent.skills(places)).forEach(changes::remove);
            receipt.page(AGENTS).put(Ids.of(agent), "");
        }
        changes.requireMergeable();
        List<String> command = agents.equals(Set.of(CodingAgent.MUSE)) ? List.of() : server.get();
        new StateFolder(places.base()).create();
        if (!command.isEmpty()) {
            launchers.write(command, runner);
        }
        receipt.save();
        changes.apply();

        List<String> lines = report("Set up " + list(agents));
        agents.forEach(agent -> lines.add(agent.nextStep));
        lines.add("Then ask it to use the autoresearch-loop skill.");
        return ending(lines, "Set up autoresearch for " + list(agents));
    }

    /** Takes away every agent's if none is named. */
    public String undo(String names) {
        Set<CodingAgent> agents = names.isBlank() ? EnumSet.allOf(CodingAgent.class) : CodingAgent.named(names);
        List<CodingAgent> staying = EnumSet.allOf(CodingAgent.class).stream()
                .filter(agent -> !agents.contains(agent) && isSetUp(agent))
                .toList();
        for (CodingAgent agent : agents) {
            agent.settings(places).forEach(changes::remove);
            Path skills = Locations.real(agent.skills(places));
            if (staying.stream()
                    .noneMatch(other -> Locations.real(other.skills(places)).equals(skills))) {
                Skill.installedIn(skills).forEach(changes::remove);
            }
            receipt.page(AGENTS).take(Ids.of(agent));
        }
        changes.requireMergeable();
        changes.apply();
        if (staying.isEmpty()) {
            removeLaunchers();
        } else if (Files.exists(launchers.folder())) {
            receipt.save();
        }
        String whom = names.isBlank() ? "every agent" : list(agents);
        return ending(report("Took autoresearch from " + whom), "Take autoresearch from " + whom);
    }

    /** A colleague may have done it, and then only the files say so. */
    private boolean isSetUp(CodingAgent agent) {
        return receipt.page(AGENTS).has(Ids.of(agent))
                || agent.settings(places).stream().map(Piece::file).anyMatch(Launchers::areNamedIn);
    }

    private void removeLaunchers() {
        Folders.delete(launchers.folder());
        Path state = new StateFolder(places.base()).path();
        if (Folders.list(state).equals(List.of(state.resolve(".gitignore")))) {
            Folders.delete(state);
        }
    }

    private List<String> report(String done) {
        List<Changes.Change> made =
                changes.all().stream().filter(Changes.Change::differs).toList();
        List<String> lines = new ArrayList<>(List.of(done + (made.isEmpty() ? "; no setting had to change." : ":")));
        made.stream()
                .collect(Collectors.groupingBy(InstallGoal::describe, LinkedHashMap::new, Collectors.counting()))
                .forEach((what, count) -> lines.add(
                        "  " + what + (what.endsWith("skills") ? " (" + Text.count(count, "skill") + ")" : "")));
        changes.all().stream()
                .filter(Changes.Change::isUsers)
                .forEach(change ->
                        lines.add("Left " + change.file() + " alone, since it is not as this goal wrote it."));
        return lines;
    }

    private static String describe(Changes.Change change) {
        String verb = change.before() == null ? "wrote   " : change.after() == null ? "removed " : "changed ";
        Path file = change.file();
        return verb + (file.endsWith(Skill.FILE) ? file.resolveSibling("").resolveSibling("") : file);
    }

    private String ending(List<String> lines, String subject) {
        if (!places.isGlobal()) {
            lines.add(CommitAdvice.of(new Git(runner, places.base()), changes.all(), subject));
        }
        return String.join("\n", lines).strip();
    }

    private static String list(Set<CodingAgent> agents) {
        return agents.stream().map(Ids::of).collect(Collectors.joining(", "));
    }
}
