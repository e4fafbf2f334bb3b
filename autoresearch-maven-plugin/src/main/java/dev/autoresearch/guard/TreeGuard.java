package dev.autoresearch.guard;

import com.google.gson.JsonObject;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.ProcessRunner;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes an agent's host refuse the edits of one tree that the audit would refuse. Its files are all in one folder. */
public final class TreeGuard {
    private final GuardProgram program;
    private final String name;

    private TreeGuard(GuardProgram program, String name) {
        this.program = program;
        this.name = name;
    }

    /**
     * Several trees may share a folder. The first call for a folder takes a second or two.
     *
     * @param runner one that may write in the folder
     * @param exempt paths in the tree that the agent may write whatever the policy says
     */
    public static synchronized TreeGuard prepare(
            Path folder, Policy policy, Path tree, ProcessRunner runner, String... exempt) {
        GuardProgram program = new GuardProgram(folder.toAbsolutePath());
        if (!program.exists()) {
            program.build(runner);
        }
        TreeGuard guard = new TreeGuard(program, tree.getFileName().toString());
        Folders.write(
                guard.file(".json"),
                TreeRules.of(policy, tree, List.of(exempt)).json().toString());
        return guard;
    }

    public List<String> command() {
        List<String> command = new ArrayList<>(program.command());
        command.add(file(".json").toString());
        return command;
    }

    public String shellCommand() {
        return ShellWord.line(command());
    }

    /** Settings for Claude Code, Codex or Gemini CLI. */
    public JsonObject hooks(Host host) {
        // On Windows, only Claude Code hands its hooks to Bash. PowerShell needs to be told to run a quoted name.
        boolean powerShell = File.separatorChar == '\\' && host != Host.CLAUDE;
        return host.hooks((powerShell ? "& " : "") + shellCommand(), Host.Reach.EDITS);
    }

    /** Writes an extension for OpenCode or pi. */
    public Path extension(Host host) {
        Path file = file("-" + Ids.of(host) + ".js");
        Folders.write(file, host.extension(command(), Host.Reach.EDITS));
        return file;
    }

    private Path file(String ending) {
        return program.folder().resolve(name + ending);
    }
}
