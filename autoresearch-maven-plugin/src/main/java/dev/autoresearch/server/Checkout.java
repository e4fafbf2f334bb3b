package dev.autoresearch.server;

import dev.autoresearch.audit.AuditCommand;
import dev.autoresearch.audit.LocalArtifacts;
import dev.autoresearch.git.Repository;
import dev.autoresearch.loop.SessionGoals;
import dev.autoresearch.mcp.Tools.Result;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The tools that need neither a session nor Maven. */
record Checkout(ProcessRunner runner, Path folder, Path localRepository) {
    private static final int NOT_CHECKED = 2;

    String status() {
        try (Repository repository = Repository.open(runner, folder)) {
            return new SessionGoals(repository).status(null, new LocalArtifacts(localRepository));
        }
    }

    /** One at a time, since each writes the same reports. */
    synchronized Result audit(String base, String profile) {
        List<String> options = new ArrayList<>(List.of("--local-repository=" + localRepository));
        if (!base.isEmpty()) {
            options.add("--base=" + base);
        }
        if (!profile.isEmpty()) {
            options.add("--profile=" + profile);
        }
        List<String> report = new ArrayList<>(List.of("The merge audit of the user's checkout:"));
        int verdict = new AuditCommand(folder, System.getenv(), report::add).run(options.toArray(String[]::new));
        return new Result(String.join("\n", report), verdict == NOT_CHECKED);
    }
}
