package dev.autoresearch.install;

import dev.autoresearch.guard.GuardProgram;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The scripts that start the server and the guard. They hold this machine's paths and git ignores them, so that the
 * settings which name them can be committed. Those go through an alias of git's: it runs at the root of the checkout
 * wherever the host was started, and in a POSIX shell even on Windows.
 */
record Launchers(Places places) {
    static final String FOLDER = ".autoresearch/agent/";

    static boolean areNamedIn(Path settings) {
        return Files.isRegularFile(settings) && Folders.read(settings).contains(FOLDER);
    }

    Path folder() {
        return places.base().resolve(FOLDER);
    }

    List<String> server() {
        String script = script("server");
        return alias("test -f " + script + " && exec sh " + script
                + "; echo Run mvn autoresearch:install on this machine >&2; false");
    }

    /** Where nothing is installed, it does nothing. */
    List<String> guard() {
        return alias("test ! -f " + script("guard") + " || sh " + script("guard"));
    }

    /** The same, quoted in the one way that sh, PowerShell and cmd all read alike. */
    String guardLine(String gitOptions) {
        return "git " + gitOptions + "-c \"" + guard().get(2) + "\" autoresearch";
    }

    void write(List<String> server, ProcessRunner runner) {
        String guard = ShellWord.line(new GuardProgram(folder()).build(runner).command());
        // To a host, an exit code can mean a refusal, and Gemini CLI takes any other output for the answer.
        Folders.write(folder().resolve("guard"), guard + " 2>/dev/null || true\n");
        Folders.write(folder().resolve("server"), "exec " + ShellWord.line(server) + "\n");
    }

    private String script(String name) {
        return (places.isGlobal() ? "~/" : "") + FOLDER + name;
    }

    private static List<String> alias(String script) {
        return List.of("git", "-c", "alias.autoresearch=!" + script, "autoresearch");
    }
}
