package dev.autoresearch.benchmarks;

import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Journal;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * Times each MCP tool, through the official Java client, on a journal and on one ten times as long. Argument: the runs
 * in the shorter (100).
 */
public final class McpBenchmark {
    private static final int SITTINGS = 3;
    private static final int CALLS = 15;

    private final Bench bench;
    private final McpAgent shorter;
    private final McpAgent longer;
    private int cost = 1000;

    private McpBenchmark(Bench bench, int runs) {
        this.bench = bench;
        shorter = withJournalOf(runs);
        longer = withJournalOf(10 * runs);
    }

    public static void main(String[] arguments) {
        int runs = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100;
        try (ProcessRunner runner = new ProcessRunner()) {
            McpBenchmark benchmark = new McpBenchmark(new Bench(Installation.fromRunScript(), runner), runs);
            System.out.printf(
                    Locale.ROOT, "| Median | %s runs | %s runs | Ratio |%n|---|---|---|---|%n", runs, 10 * runs);
            benchmark.measure();
        }
    }

    private void measure() {
        try (shorter;
                longer) {
            row("Start and handshake", CALLS / 3, McpAgent::reconnect);
            row("`init_experiment`, opening", SITTINGS, agent -> {
                agent.reconnect();
                return agent.call("init_experiment", Map.of(), "The session is open");
            });
            row("`init_experiment`, again", CALLS, agent -> agent.call("init_experiment", Map.of(), "# Goal"));
            row("`run_experiment`, a loss", CALLS, agent -> {
                edit(agent);
                return agent.call("run_experiment", Map.of("hypothesis", "Try " + cost), "(no-gain)");
            });
            row("`log_experiment`", CALLS, agent -> agent.call("log_experiment", Map.of("notes", "Worse"), "saved"));
            row("`status`", CALLS, agent -> agent.call("status", Map.of(), "Running"));
            row("`audit`", CALLS, agent -> {
                edit(agent);
                return agent.call("audit", Map.of(), "obeys");
            });
            row("`profile`", CALLS, agent -> agent.call("profile", Map.of(), "profile"));
        }
    }

    private void row(String name, int rounds, Function<McpAgent, Duration> call) {
        SideBySide times = SideBySide.measure(rounds, () -> call.apply(longer), () -> call.apply(shorter));
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f ms | %.0f ms | %.2f |%n",
                name,
                1000 * times.theirs().median(),
                1000 * times.ours().median(),
                times.ratio());
    }

    private void edit(McpAgent agent) {
        Folders.write(
                CountingProject.session(agent.project()).resolve("work/trees/agent/src/main/java/Work.java"),
                "class Work { static int cost() { return " + ++cost + "; } }\n");
    }

    /** One real loss, and then copies of it. */
    private McpAgent withJournalOf(int runs) {
        Path root = CountingProject.create(bench, "mcp-" + runs, 100 * runs, "2000");
        bench.maven(root, Installation.goal("run"), "-Dautoresearch.maxRuns=1");
        Journal journal = new Journal(CountingProject.session(root).resolve("log.jsonl"), Clock.systemUTC());
        Event.Run loss = journal.history().runs().get(0);
        for (int run = 2; run <= runs; run++) {
            for (String step : List.of("propose", "audit", "build", "measure")) {
                journal.append(new Event.Step(run, step));
            }
            journal.append(new Event.Run(
                    run,
                    loss.commit(),
                    loss.metric(),
                    loss.metrics(),
                    loss.status(),
                    "Try " + run,
                    loss.segment(),
                    loss.asi(),
                    loss.outcome(),
                    loss.reason(),
                    loss.pairs(),
                    loss.seconds(),
                    loss.gain(),
                    null,
                    "copy-" + run,
                    null,
                    null));
        }
        return new McpAgent(bench, root);
    }
}
