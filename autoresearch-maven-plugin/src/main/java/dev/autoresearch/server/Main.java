package dev.autoresearch.server;

import dev.autoresearch.build.ThisPlugin;
import dev.autoresearch.io.Resources;
import dev.autoresearch.mcp.ToolServer;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Serves the repository of the current folder over standard input and output. */
public final class Main {
    private static final String INSTRUCTIONS = """
            Optimises this Maven project under its autoresearch.yaml policy. Call init_experiment, edit the worktree \
            that it names, and call run_experiment; a referee measures, tests, and keeps or discards each change. \
            The last line of each result begins with "Go on", "Wait" or "Stop": do what it says.""";

    private Main() {}

    /** Takes the local repository, and then the command that hosts a session. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2) {
            System.err.println("A coding agent starts this server. Set one up with mvn autoresearch:install.");
            System.exit(2);
        }
        PrintStream protocol = System.out;
        System.setOut(System.err);
        Path folder = Path.of("").toAbsolutePath();
        try (ProcessRunner runner = new ProcessRunner();
                Relay relay = new Relay(runner, List.of(arguments).subList(1, arguments.length), folder)) {
            Runtime.getRuntime().addShutdownHook(new Thread(relay::close));
            Toolbox tools = new Toolbox(relay, new Checkout(runner, folder, Path.of(arguments[0])));
            String version = ThisPlugin.version().orElse("unreleased");
            new ToolServer("autoresearch", version, INSTRUCTIONS, Resources.text(Main.class, "tools.json"), tools)
                    .serve(System.in, protocol);
        }
    }
}
