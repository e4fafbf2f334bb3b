package dev.autoresearch.benchmarks;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import dev.autoresearch.build.ThisPlugin;
import dev.autoresearch.guard.OpenSession;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.session.SessionFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times the hooks as {@code install} sets them up for Claude Code, shell included, against a JVM that does nothing. */
public final class HookBenchmark {
    private static final int ROUNDS = 15;
    private static final String SESSION = ".autoresearch/sessions/faster/";
    private static final String TREE = SESSION + "work/trees/agent/";
    private static final String NO_OBJECTION = "{}";

    /** @param expected part of the right answer, since a hook that breaks answers quickly too */
    private record Case(String name, String event, Map<String, ?> fields, String expected) {
        static Case tool(String name, String tool, String key, String value, String expected) {
            return new Case(name, "PreToolUse", Map.of("tool_name", tool, "tool_input", Map.of(key, value)), expected);
        }
    }

    private static final Case EXPERIMENT = Case.tool("", "mcp__autoresearch__run_experiment", "", "", NO_OBJECTION);
    private static final List<Case> CASES = List.of(
            Case.tool("Ordinary command", "Bash", "command", "mvn -q test 2>&1 | tail -n 20", NO_OBJECTION),
            Case.tool("Dangerous command", "Bash", "command", "git push --force", "force-push"),
            Case.tool("Read of a secret", "Read", "file_path", ".env", "credentials"),
            Case.tool("Edit of a 300-line class", "Edit", "file_path", TREE + source(7), NO_OBJECTION),
            Case.tool("Off-limits edit", "Edit", "file_path", TREE + "pom.xml", "off-limits"),
            new Case("Session context", "SessionStart", Map.of(), "Goal: faster"),
            new Case("Stop", "Stop", Map.of(), "block"),
            new Case("Diff warning", "UserPromptSubmit", Map.of("prompt", "Ship it"), "hard to review"));

    static final class Bare {
        public static void main(String[] arguments) {}
    }

    private final Bench bench;
    private final Path root;
    private final String hook;

    private HookBenchmark(Bench bench, int classes, int runs) {
        this.bench = bench;
        root = Folders.real(bench.scratch("hook-" + classes));
        writeProject(root, classes);
        bench.commitAll(root);
        bench.run(root, bench.installation().maven(ThisPlugin.goal("install"), "-Dautoresearch.agent=claude"));
        hook = JsonParser.parseString(Folders.read(root.resolve(".claude/settings.json")))
                .getAsJsonObject()
                .getAsJsonObject("hooks")
                .getAsJsonArray("Stop")
                .get(0)
                .getAsJsonObject()
                .getAsJsonArray("hooks")
                .get(0)
                .getAsJsonObject()
                .get("command")
                .getAsString();

        SessionFolder session = new SessionFolder(root.resolve(SESSION));
        Folders.write(session.journal(), lines(runs, "{\"run\":%d,\"status\":\"discard\",\"metric\":1}"));
        writeProject(root.resolve(TREE), classes);
        OpenSession.publish(session, root.resolve(TREE), Policy.DEFAULTS, "Goal: faster");
    }

    public static void main(String[] arguments) {
        try (ProcessRunner runner = new ProcessRunner()) {
            Bench bench = new Bench(Installation.fromRunScript(), runner);
            for (int scale : List.of(1, 10)) {
                System.out.printf(Locale.ROOT, "%d classes, %d runs%n", 400 * scale, 100 * scale);
                HookBenchmark benchmark = new HookBenchmark(bench, 400 * scale, 100 * scale);
                CASES.forEach(benchmark::compare);
            }
        }
    }

    private void compare(Case call) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> bare =
                List.of(java, "-cp", ClassPaths.locationOf(Bare.class).toString(), Bare.class.getName());
        ask(EXPERIMENT);
        SideBySide times = SideBySide.measure(
                ROUNDS,
                () -> {
                    if (call.event().equals("Stop")) {
                        ask(EXPERIMENT);
                    }
                    return ask(call);
                },
                () -> run(bare, "").elapsed());
        System.out.printf(
                Locale.ROOT,
                "  %-26s %4.0f ms; bare JVM %3.0f ms; ratio %.1f%n",
                call.name(),
                1000 * times.ours().median(),
                1000 * times.theirs().median(),
                times.ratio());
    }

    private Duration ask(Case call) {
        Map<String, Object> input = new HashMap<>(call.fields());
        input.putAll(Map.of("hook_event_name", call.event(), "cwd", root.toString(), "session_id", "benchmark"));
        Completion answer = run(List.of("sh", "-c", hook), new Gson().toJson(input));
        if (!answer.output().contains(call.expected())) {
            throw new IllegalStateException(call.name() + " was answered with: " + answer.tail(10));
        }
        return answer.elapsed();
    }

    private Completion run(List<String> command, String input) {
        return bench.runner()
                .run(Invocation.of(command, root, Duration.ofMinutes(1))
                        .withInput(input)
                        .retainingAllOutput());
    }

    private static void writeProject(Path folder, int classes) {
        Folders.write(
                folder.resolve("pom.xml"),
                "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId>"
                        + "<artifactId>hooked</artifactId><version>1</version></project>\n");
        String methods = lines(298, "    int scaled%1$d(int value) { return value * %1$d; }");
        for (int i = 0; i < classes; i++) {
            Folders.write(folder.resolve(source(i)), "class C" + i + " {\n" + methods + "}\n");
        }
    }

    private static String source(int index) {
        return "src/main/java/p" + index / 20 + "/C" + index + ".java";
    }

    private static String lines(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.format(Locale.ROOT, format, i) + "\n")
                .collect(Collectors.joining());
    }
}
