package dev.autoresearch.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.autoresearch.build.Build;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandBenchmarkTest {
    @TempDir
    Path folder;

    @Test
    void bothSidesGetOneFreshSeedAndRunInEitherOrder() {
        Build incumbent = tree("a", "echo a >> ../order; echo METRIC cost=2; echo CHECK seed=$AUTORESEARCH_SEED");
        Build candidate = tree("b", "echo b >> ../order; echo METRIC cost=1; echo CHECK seed=$AUTORESEARCH_SEED");
        Benchmark benchmark = open(Duration.ofMinutes(1));

        List<String> seeds = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
            Pair pair = benchmark.measure(incumbent, candidate, seed);
            assertThat(List.of(pair.incumbent().value(), pair.candidate().value()))
                    .containsExactly(2.0, 1.0);
            assertThat(pair.candidate().checks()).isEqualTo(pair.incumbent().checks());
            seeds.add(pair.candidate().checks().get("seed"));
        }

        assertThat(seeds).doesNotHaveDuplicates();
        assertThat(Folders.read(folder.resolve("order"))).contains("a\na", "b\nb");
        assertThat(benchmark.sourcePaths(incumbent)).containsExactly("tools/measure.sh");
    }

    @Test
    void onlyTheIncumbentSaysWhichWayASecondaryMetricGoes() {
        Build incumbent = tree("a", "echo METRIC cost=1; echo METRIC hits=1 direction=higher; echo METRIC bytes=1");
        Build candidate = tree("b", "echo METRIC cost=1; echo METRIC hits=1; echo METRIC bytes=9 direction=higher");
        Benchmark benchmark = open(Duration.ofMinutes(1));

        benchmark.measure(incumbent, candidate, 1);

        assertThat(benchmark.directionOf("hits")).isEqualTo(Direction.HIGHER);
        assertThat(benchmark.directionOf("bytes")).isEqualTo(Direction.LOWER);
    }

    @Test
    void aCrashYieldsNoMetricWhateverWasPrinted() {
        Build incumbent = tree("a", "echo METRIC cost=2");
        Build candidate = tree("b", "echo METRIC cost=1; echo out of memory >&2; exit 3");

        assertThatExceptionOfType(MeasurementFailure.class)
                .isThrownBy(() -> open(Duration.ofMinutes(1)).measure(incumbent, candidate, 1))
                .withMessageContainingAll("exited with 3", "out of memory")
                .matches(failure -> failure.build().equals(candidate) && !failure.timedOut());
    }

    @Test
    void aHangIsATimeout() {
        Build build = tree("a", "echo METRIC cost=1; sleep 60");

        assertThatExceptionOfType(MeasurementFailure.class)
                .isThrownBy(() -> open(Duration.ofMillis(200)).measure(build, build, 1))
                .matches(MeasurementFailure::timedOut);
    }

    @Test
    void theJvmsThatACommandStartsAreRecorded() throws IOException {
        Build build = tree("with space", '"' + System.getProperty("java.home") + "/bin/java\" demo.Main");
        new CompiledTree(build.root(), List.of()).main("Main", """
                public static void main(String[] args) {
                    var set = new TreeSet<Integer>();
                    for (int i = 0; i < 1_000_000; i++) set.add(i * 31 % 9973);
                }
                """);

        List<Path> recordings = open(Duration.ofMinutes(1)).record(build, folder.resolve("profile"));

        assertThat(recordings).hasSize(1);
        assertThat(RecordingFile.readAllEvents(recordings.get(0)))
                .anyMatch(event -> event.getEventType().getName().equals("jdk.ExecutionSample"));
    }

    private Build tree(String name, String script) {
        Folders.write(folder.resolve(name).resolve("tools/measure.sh"), script);
        return new CompiledTree(folder.resolve(name), List.of()).build();
    }

    private static Benchmark open(Duration timeout) {
        var script = new Workload.Script(Command.shell("sh tools/measure.sh"), "cost", Direction.LOWER);
        return new AdjacentRuns(new CommandSampler(script, timeout, new ProcessRunner(), tree -> Map.of()));
    }
}
