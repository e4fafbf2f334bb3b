package dev.autoresearch.loop;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.build.SampleProject;
import dev.autoresearch.io.Console;
import dev.autoresearch.journal.History;
import dev.autoresearch.loop.RunRequest.Overrides;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.OfflineMaven;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Runs sessions in this JVM, with real git and real child Mavens, and collects what they print. */
public final class Sessions implements Console {
    private final StringBuilder printed = new StringBuilder();
    final List<String> alerts = new ArrayList<>();

    public Ending run(CostProject project, int maxRuns) {
        return run(project.root(), maxRuns);
    }

    public Ending run(Path project, int maxRuns) {
        return run(project, maxRuns, Clock.systemUTC());
    }

    /** Leaves the journal as a kill would, at the first moment at which its history meets the condition. */
    public void dieWhen(CostProject project, int maxRuns, Predicate<History> condition) {
        // The journal asks for the time just before it writes.
        InstantSource fatal = () -> {
            if (condition.test(project.history())) {
                throw new VirtualMachineError("killed") {};
            }
            return Instant.now();
        };
        assertThatThrownBy(() -> run(project.root(), maxRuns, fatal.withZone(ZoneOffset.UTC)))
                .hasMessageContaining("killed");
    }

    private Ending run(Path project, int maxRuns, Clock clock) {
        var request = new RunRequest(
                project,
                new Overrides(null, null, maxRuns, null, null, null),
                OfflineMaven.of(SampleProject.maven()),
                SampleProject.LOCAL_ARTIFACTS);
        Ending ending = new RunGoal(request, this, clock).run();
        info(ending.summary());
        return ending;
    }

    /** For a session that is to be killed. */
    public static Completion inOwnJvm(Class<?> main, Path home, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "-Dmaven.home=" + System.getProperty("maven.home"),
                "-Dmaven.repo.local=" + System.getProperty("maven.repo.local"),
                "-Dautoresearch.lockFile=" + home.resolve("lock"),
                main.getName()));
        command.addAll(List.of(arguments));
        try (ProcessRunner runner = new ProcessRunner()) {
            return runner.run(Invocation.of(command, home, Duration.ofMinutes(5)));
        }
    }

    public String printed() {
        return printed.toString();
    }

    @Override
    public void info(String text) {
        printed.append(text).append('\n');
    }

    @Override
    public void alert(String line) {
        alerts.add(line);
    }

    @Override
    public void warn(String text) {
        info(text);
    }
}
