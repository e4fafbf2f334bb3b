package dev.autoresearch.driven;

import java.nio.file.Path;

/** The last line of every result, which tells the agent whether to go on, wait or stop. */
public final class Next {
    public static final String STOP =
            "Stop: no session is open. Tell the user what is said above; the next step is theirs.";
    public static final String START = "Go on: call init_experiment if you are to run experiments.";

    static final String RESUME = "Go on: call init_experiment, which resumes the session from its best commit.";
    static final String STOP_FOR_GOOD = "Stop: the session is over. Tell the user what is said above. It can go on only"
            + " after they restart this MCP server.";

    private Next() {}

    public static String collect(String tool) {
        return "Wait: call " + tool + " again to collect its result. Edit nothing until then.";
    }

    static String propose(Path worktree, int run, int maxRuns) {
        return "Go on: make one focused change under %s, then call run_experiment with its hypothesis (run %s of %s)."
                .formatted(worktree, run, maxRuns);
    }

    static String repair(Path worktree) {
        return "Go on: mend the change under " + worktree
                + " and call run_experiment again, or call log_experiment to give it up.";
    }
}
