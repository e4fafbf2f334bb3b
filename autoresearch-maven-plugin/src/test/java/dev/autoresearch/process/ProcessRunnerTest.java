package dev.autoresearch.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ProcessRunnerTest {
    @AutoClose
    private final ProcessRunner runner = new ProcessRunner();

    @TempDir
    Path folder;

    @Test
    void givesInputAndKeepsTheStreamsApart() {
        Completion completion = runner.run(shell("cat; echo wrong >&2; exit 3").withInput("größer"));

        assertThat(completion.output()).isEqualTo("größer");
        assertThat(completion.errors()).isEqualTo("wrong\n");
        assertThat(completion.ending()).isEqualTo("exited with 3");
    }

    @Test
    void aChildThatNeverReadsItsInputStillEnds() {
        assertThat(runner.run(shell("true").withInput("x".repeat(1 << 20))).succeeded())
                .isTrue();
    }

    @Test
    void aFloodOfOutputIsSeenLineByLineButOnlyItsEndIsKept() {
        AtomicLong lines = new AtomicLong();

        Completion completion = runner.run(shell("head -c 300000000 /dev/zero; echo; seq 100000")
                .withLineListener(line -> lines.incrementAndGet()));

        assertThat(lines).hasValue(100_001);
        assertThat(completion.output()).endsWith("\n100000\n").hasSizeLessThanOrEqualTo(256 * 1024);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDeadlineKillsTheWholeTree() throws IOException {
        Completion completion = runner.run(Invocation.of(
                Command.shell("sleep 600 & echo $!; while :; do sleep 1; done").arguments(),
                folder,
                Duration.ofSeconds(1)));

        assertThat(completion.timedOut()).isTrue();
        assertGone(completion.output());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProcessThatDetachesDiesWithItsStarter() throws IOException {
        assertGone(runner.run(shell("setsid sleep 600 </dev/null >/dev/null 2>&1 & echo $!"))
                .output());
    }

    @Test
    void closingCancelsWhatRunsAndWhatWouldStart() {
        Child child = runner.start(shell("sleep 600"));

        runner.close();

        assertThatThrownBy(child::await).isInstanceOf(CancellationException.class);
        assertThatThrownBy(() -> runner.run(shell("true"))).isInstanceOf(CancellationException.class);
    }

    @Test
    void aMissingProgramIsNamed() {
        assertThatThrownBy(() -> runner.run(Invocation.of(List.of("no-such-program"), folder, Duration.ofMinutes(1))))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("no-such-program", "PATH");
    }

    @Test
    void aMissingFolderIsNotBlamedOnTheProgram() {
        Invocation lost = Invocation.of(shell("true").command(), folder.resolve("gone"), Duration.ofMinutes(1));

        assertThatThrownBy(() -> runner.run(lost)).hasMessageContaining("There is no folder");
    }

    @Test
    void withoutAShellACommandInOneStringIsPointedToTheListForm() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = List.of(
                java, "-cp", System.getProperty("java.class.path"), getClass().getName());

        Completion completion = runner.run(Invocation.of(command, folder, Duration.ofMinutes(2))
                .withEnvironment(Map.of("PATH", folder.toString())));

        assertThat(completion.errors()).contains("needs sh", "as a list");
    }

    /** Runs a script from another JVM, because a program is looked up on the PATH of the JVM that starts it. */
    public static void main(String[] args) {
        try (var runner = new ProcessRunner()) {
            runner.run(Invocation.of(Command.shell("true").arguments(), Path.of("."), Duration.ofMinutes(1)));
        }
    }

    private Invocation shell(String script) {
        return Invocation.of(Command.shell(script).arguments(), folder, Duration.ofMinutes(2));
    }

    /** A zombie, which a container's first process may never collect, has no command line. */
    private static void assertGone(String pid) throws IOException {
        Path commandLine = Path.of("/proc", pid.strip(), "cmdline");
        assertThat(Files.exists(commandLine) ? Files.readString(commandLine) : "")
                .isEmpty();
    }
}
