package dev.autoresearch.measure;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Child;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try")
class MachineLockTest {
    @TempDir
    Path folder;

    private final BlockingQueue<String> said = new LinkedBlockingQueue<>();

    /** Another session: it takes the lock and keeps it until it is killed. */
    public static void main(String[] args) throws IOException {
        var lock = new MachineLock(Path.of(args[0]), () -> System.out.println("waiting"));
        try (var hold = args[1].equals("shared") ? lock.shared() : lock.exclusive()) {
            System.out.println("holding");
            System.in.readAllBytes();
        }
    }

    @Test
    void buildsShareTheMachineAndAMeasurementWaitsForTheLast() throws InterruptedException {
        try (var lock = new MachineLock(folder.resolve("lock"), () -> said.add("we wait"));
                var runner = new ProcessRunner()) {
            try (var build = lock.shared()) {
                try (Child otherBuild = session(runner, "shared")) {
                    assertThat(said.poll(1, MINUTES)).isEqualTo("holding");
                }
                lock.shared().close();
                session(runner, "exclusive");
                assertThat(said.poll(1, MINUTES)).isEqualTo("waiting");
            }
            assertThat(said.poll(1, MINUTES)).isEqualTo("holding");
        }
    }

    @Test
    void aBuildWaitsForAMeasurementUntilItsProcessDies() throws InterruptedException {
        try (var runner = new ProcessRunner();
                Child measurement = session(runner, "exclusive");
                var lock = new MachineLock(folder.resolve("lock"), measurement::close)) {
            assertThat(said.poll(1, MINUTES)).isEqualTo("holding");

            lock.shared().close();

            assertThat(measurement.onExit()).isDone();
        }
    }

    @Test
    void aMeasurementInsideABuildIsRefusedRatherThanLeftToHang() {
        try (var lock = new MachineLock(folder.resolve("lock"), () -> {});
                var build = lock.shared()) {
            assertThatIllegalStateException().isThrownBy(lock::exclusive);
        }
    }

    @Test
    void aTurnEndsWithItsWorkEvenIfThatFails() {
        try (var lock = new MachineLock(folder.resolve("lock"), () -> {})) {
            assertThatThrownBy(() -> lock.shared().during(() -> Integer.parseInt("none")))
                    .isInstanceOf(NumberFormatException.class);

            assertThat(lock.exclusive().during(() -> "measured")).isEqualTo("measured");
        }
    }

    @Test
    void aLockFileThatCannotBeOpenedNamesTheWayOut() {
        assertThatThrownBy(() -> new MachineLock(folder, () -> {}))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("-Dautoresearch.lockFile");
    }

    private Child session(ProcessRunner runner, String kind) {
        List<String> command = List.of(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName(),
                folder.resolve("lock").toString(),
                kind);
        return runner.start(
                Invocation.of(command, folder, Duration.ofMinutes(2)).withLineListener(line -> {
                    if (line.equals("waiting") || line.equals("holding")) {
                        said.add(line);
                    }
                }));
    }
}
