package dev.autoresearch.benchmarks;

import dev.autoresearch.git.Git;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Resources;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every goal, through Maven, on a small project and on one with ten times the modules, files, commits and runs. */
public final class GoalsBenchmark {
    private static final int FILES_IN_A_MODULE = 20;
    private static final int COMMITS = 10;
    private static final int RUNS = 5;

    private final Bench bench;
    private final Map<String, List<Double>> seconds = new LinkedHashMap<>();

    private GoalsBenchmark(Bench bench) {
        this.bench = bench;
    }

    public static void main(String[] arguments) {
        try (ProcessRunner runner = new ProcessRunner()) {
            GoalsBenchmark benchmark = new GoalsBenchmark(new Bench(Installation.fromRunScript(), runner));
            benchmark.timeAll(1);
            benchmark.timeAll(10);
            benchmark.seconds.forEach((name, times) -> System.out.printf(
                    Locale.ROOT,
                    "%-20s %6.1f s %6.1f s %5.1f times%n",
                    name,
                    times.get(0),
                    times.get(1),
                    times.get(1) / times.get(0)));
        }
    }

    private void timeAll(int scale) {
        Path root = bench.scratch("goals-" + scale);
        Git git = create(root, scale);
        // Downloads are no part of any goal's time.
        bench.maven(root, "verify", Installation.goal("help"));
        git.run("clean", "-dfxq", "--exclude=.mvn");
        time(root, "mvn validate", "validate");
        time(root, "mvn test", "test");
        goal(root, "help");
        goal(root, "init", "goal=Count", "command=sh measure.sh", "metric=cost", "direction=lower");
        Folders.write(root.resolve("autoresearch.yaml"), """
                goal: Count
                benchmark: {command: [sh, measure.sh], metric: cost, direction: lower, minGain: 0.1%}
                agent: {command: [sh, agent.sh]}
                """);
        git.run("add", "--all");
        git.run("commit", "-qm", "Add the policy");
        goal(root, "run", "maxRuns=" + RUNS * scale, "forks=0");
        List.of("status", "pause", "resume", "report", "finalize").forEach(name -> goal(root, name));
        goal(root, "clear");
        goal(root, "research", "task=Add a class");
        goal(root, "playbook", "name=security");
        git.run("switch", "-qc", "topic");
        for (int commit = 1; commit <= COMMITS * scale; commit++) {
            writePart(
                    root,
                    1 + commit % scale,
                    1 + commit % FILES_IN_A_MODULE,
                    "    int since" + commit + "() { return 0; }\n");
            git.run("commit", "-qam", "Edit " + commit);
        }
        goal(root, "audit", "base=main");
        goal(root, "regression", "base=main");
        goal(root, "install", "agent=claude");
    }

    private void goal(Path root, String name, String... properties) {
        List<String> arguments = new ArrayList<>(List.of(Installation.goal(name)));
        List.of(properties).forEach(property -> arguments.add("-Dautoresearch." + property));
        time(root, name, arguments.toArray(String[]::new));
    }

    private void time(Path root, String name, String... arguments) {
        double taken = bench.maven(root, arguments).elapsed().toMillis() / 1000.0;
        System.err.println(name + ": " + taken + " s");
        seconds.computeIfAbsent(name, first -> new ArrayList<>()).add(taken);
    }

    private Git create(Path root, int modules) {
        String list = IntStream.rangeClosed(1, modules)
                .mapToObj(module -> "<module>m" + module + "</module>")
                .collect(Collectors.joining());
        Folders.write(
                root.resolve("pom.xml"),
                CountingProject.pom("<packaging>pom</packaging><modules>" + list + "</modules>"));
        for (int module = 1; module <= modules; module++) {
            Folders.write(root.resolve("m" + module + "/pom.xml"), """
                    <project>
                      <modelVersion>4.0.0</modelVersion>
                      <parent><groupId>subject</groupId><artifactId>count</artifactId><version>1</version></parent>
                      <artifactId>m%s</artifactId>
                    </project>
                    """.formatted(module));
            Folders.write(
                    root.resolve("m%1$s/src/test/java/m%1$s/PartTest.java".formatted(module)), """
                    package m%s;
                    public class PartTest { @org.junit.Test public void costs() { org.junit.Assert.assertTrue(Part1.cost() > 0); } }
                    """.formatted(module));
            for (int part = 1; part <= FILES_IN_A_MODULE; part++) {
                writePart(root, module, part, "");
            }
        }
        Folders.write(root.resolve("agent.sh"), Resources.text(GoalsBenchmark.class, "/reactor/agent.sh"));
        Folders.write(
                root.resolve("measure.sh"),
                "awk '/cost/ { sum += $(NF - 1) } END { print \"METRIC cost=\" sum }' m1/src/main/java/m1/*\n");
        return bench.commitAll(root);
    }

    private static void writePart(Path root, int module, int part, String more) {
        Folders.write(
                root.resolve("m%1$s/src/main/java/m%1$s/Part%2$s.java".formatted(module, part)),
                "package m%s;\npublic class Part%s {\n    public static int cost() { return 100; }\n%s}\n"
                        .formatted(module, part, more));
    }
}
