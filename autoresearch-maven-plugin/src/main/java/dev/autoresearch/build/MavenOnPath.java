package dev.autoresearch.build;

import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives the user's scripts a {@code mvn} that is the session's own. Any other would lack the settings and the local
 * repository in the sandbox, and could install a candidate outside it.
 */
public record MavenOnPath(MavenLaunch launch) {
    /** A script picks its own modules. */
    private static final Set<String> SELECTIONS = Set.of("-f", "-pl");

    /** The variables for a script that runs in this tree. Windows keeps its own Maven. */
    public Map<String, String> environmentFor(Path tree) {
        if (File.separatorChar != '/') {
            return Map.of();
        }
        // Beside the tree, a sandboxed script can read it and cannot change it.
        Path folder = tree.resolveSibling(tree.getFileName() + ".bin");
        Path script = folder.resolve("mvn");
        Folders.write(script, """
                #!/bin/sh
                for word in "$@"; do
                  case $word in install | deploy | install:* | deploy:* | release:*)
                    echo "mvn $word would publish a candidate that may be discarded. Use package or verify, with -am beside -pl." >&2
                    exit 1
                  esac
                done
                export JAVA_HOME=%s %s=true
                exec %s "$@"
                """.formatted(
                ShellWord.quoted(launch.javaHome().toString()), MavenLaunch.CHILD_MARKER, ShellWord.line(command())));
        script.toFile().setExecutable(true);
        return Map.of("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    }

    private List<String> command() {
        List<String> command = new ArrayList<>(List.of(launch.executable().toString(), "-B", "-ntp"));
        for (Iterator<String> given = launch.arguments().iterator(); given.hasNext(); ) {
            String argument = given.next();
            if (SELECTIONS.contains(argument)) {
                given.next();
            } else {
                command.add(argument);
            }
        }
        if (launch.offline()) {
            command.add("-o");
        }
        command.add("-Dmaven.repo.local=" + launch.localRepository().toAbsolutePath());
        return command;
    }
}
