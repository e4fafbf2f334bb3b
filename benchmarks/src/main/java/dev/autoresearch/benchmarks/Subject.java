package dev.autoresearch.benchmarks;

import dev.autoresearch.io.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A library rebuilt as a Maven project, with its own POM and tests, a JMH benchmark and a scripted agent. The
 * benchmark repeats a library call a number of times that candidates change, so that their true effect is known.
 */
record Subject(Library library, Path root) {
    /** Apache's licence check wants this in every file. */
    static final String LICENCE = "Licensed as http://www.apache.org/licenses/LICENSE-2.0";

    private static final String WORKLOAD = "src/main/java/subject/Workload.java";
    static final String BENCHMARK = "src/jmh/java/subject/SubjectBenchmark.java";

    /** {@code percents} says for each run how much of the incumbent's work the candidate does. */
    static Subject create(Bench bench, Library library, List<Integer> percents) {
        Subject subject = new Subject(library, new Release(bench, library.coordinates).fromSourceJars(library.name()));
        subject.writeBenchmark();
        subject.writePolicy(percents);
        bench.commitAll(subject.root);
        return subject;
    }

    Path journal() {
        return root.resolve(".autoresearch/sessions/benchmark/log.jsonl");
    }

    private void writeBenchmark() {
        Folders.write(root.resolve(WORKLOAD), """
                // %s
                package subject;

                public class Workload {
                    public static int run(String input) throws Exception {
                        int calls = 100;
                        int most = 0;
                        for (int i = 0; i < calls; i++) {
                            most = Math.max(most, %s);
                        }
                        return most;
                    }
                }
                """.formatted(LICENCE, library.operation));
        Folders.write(root.resolve(BENCHMARK), """
                // %s
                package subject;

                import java.util.concurrent.TimeUnit;
                import org.openjdk.jmh.annotations.*;

                @State(Scope.Thread)
                @BenchmarkMode(Mode.AverageTime)
                @OutputTimeUnit(TimeUnit.MICROSECONDS)
                public class SubjectBenchmark {
                    public String input = "%s";

                    @Benchmark
                    public int run() throws Exception {
                        return Workload.run(input);
                    }
                }
                """.formatted(LICENCE, library.input));
    }

    /** Every candidate also adds a dead store to the library's hot method, which changes its bytecode. */
    private void writePolicy(List<Integer> percents) {
        Folders.write(root.resolve("agent.sh"), """
                # %s
                set -- %s
                shift $((AUTORESEARCH_RUN - 1))
                edit() { sed "$1" "$2" > "$2.new" && mv "$2.new" "$2"; }
                calls=$(sed -n 's/.*int calls = \\([0-9]*\\);/\\1/p' %3$s)
                edit "s/int calls = .*/int calls = $((calls * $1 / 100));/" %3$s
                edit "/^    [a-zA-Z ]*%4$s.*{/s/{/{ int unused$AUTORESEARCH_RUN = $AUTORESEARCH_RUN;/" %5$s
                echo "Do $1 percent of the work"
                """.formatted(
                        LICENCE,
                        percents.stream().map(String::valueOf).collect(Collectors.joining(" ")),
                        WORKLOAD,
                        library.hotMethod,
                        library.hotFile));
        Folders.write(root.resolve("autoresearch.yaml"), """
                # %s
                goal: Benchmark
                benchmark: {jmh: SubjectBenchmark}
                agent: {command: [sh, agent.sh]}
                forks: {count: 0}
                stop: {maxRuns: %2$s, maxDiscards: %2$s}
                """.formatted(LICENCE, percents.size()));
    }
}
