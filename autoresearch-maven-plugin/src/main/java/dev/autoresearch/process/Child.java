package dev.autoresearch.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/** A running child process. At its deadline, or when it ends or is closed, its whole tree is killed. */
public final class Child implements AutoCloseable {
    private static final long DRAIN_MILLIS = 2000;
    private static final int RETAINED_BYTES = 256 * 1024;

    /** The exit codes after SIGHUP, SIGINT and SIGTERM. */
    private static final Set<Integer> ENDED_BY_TERMINAL = Set.of(129, 130, 143);

    private final Process process;
    private final String marker;
    private final Invocation invocation;
    private final CompletableFuture<Completion> completion = new CompletableFuture<>();
    private final CountDownLatch cancelled = new CountDownLatch(1);

    Child(ProcessBuilder builder, String marker, Invocation invocation) {
        this.marker = marker;
        this.invocation = invocation;
        // Linux ends a sandbox with the thread that started it, so that thread is the one that waits for it.
        CompletableFuture<Process> launch = new CompletableFuture<>();
        daemon(() -> {
            try {
                long started = System.nanoTime();
                Process launched = builder.start();
                launch.complete(launched);
                completion.complete(supervise(launched, started));
            } catch (IOException | InterruptedException | RuntimeException e) {
                launch.completeExceptionally(e);
                completion.completeExceptionally(e);
            }
        });
        try {
            process = launch.join();
        } catch (CompletionException e) {
            throw new UserError(Objects.requireNonNull(e.getCause()).getMessage() + ". " + remedy(builder), e);
        }
    }

    private static String remedy(ProcessBuilder failed) {
        if (!failed.directory().isDirectory()) {
            return "There is no folder " + failed.directory() + " to start it in. Check the path.";
        }
        return new Command(failed.command()).script().isPresent()
                ? "A command that is given as one string needs sh. Put one on the PATH (Git for Windows has it), or"
                        + " give the command as a list, such as [java, -jar, bench.jar]."
                : "Check that the program is installed and on the PATH.";
    }

    /** Writes to its standard input. A child that has stopped reading shows that by how it ends. */
    public void send(String text) {
        try {
            OutputStream input = process.getOutputStream();
            input.write(text.getBytes(UTF_8));
            input.flush();
        } catch (IOException notReading) {
            // See above.
        }
    }

    public void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException notReading) {
            // As in send.
        }
    }

    /** Completes after the line listener has seen the last line. */
    public CompletableFuture<Completion> onExit() {
        return completion;
    }

    /** Throws {@link CancellationException} if its runner was closed meanwhile, so that this is never a result. */
    public Completion await() {
        Completion ended = awaitEnd();
        if (cancelled.getCount() == 0) {
            throw new CancellationException("The child process was cancelled");
        }
        return ended;
    }

    @Override
    public void close() {
        if (!completion.isDone()) {
            kill();
            awaitEnd();
        }
    }

    void cancel() {
        cancelled.countDown();
        kill();
    }

    private void kill() {
        ProcessTree.kill(process.toHandle(), marker);
    }

    private Completion awaitEnd() {
        try {
            return completion.get();
        } catch (InterruptedException e) {
            kill();
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for a child process");
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        }
    }

    private Completion supervise(Process process, long started) throws InterruptedException {
        int retained = invocation.trusted() ? Integer.MAX_VALUE : RETAINED_BYTES;
        var output = new OutputReader(process.getInputStream(), invocation.lineListener(), retained);
        var errors = new OutputReader(process.getErrorStream(), invocation.lineListener(), retained);
        List<Thread> readers = List.of(daemon(output), daemon(errors));
        boolean ended = process.waitFor(invocation.timeout().toMillis(), TimeUnit.MILLISECONDS);
        Duration elapsed = Duration.ofNanos(System.nanoTime() - started);
        if (!ended || !invocation.trusted()) {
            ProcessTree.kill(process.toHandle(), marker);
        }
        int exitCode = process.waitFor();
        if (ENDED_BY_TERMINAL.contains(exitCode)) {
            // Ctrl-C reaches a child before it reaches our shutdown hook, and must not pass for the child's failure.
            cancelled.await(DRAIN_MILLIS, TimeUnit.MILLISECONDS);
        }
        for (Thread reader : readers) {
            // A trusted program's output must be whole, however busy the machine is.
            reader.join(invocation.trusted() ? invocation.timeout().toMillis() : DRAIN_MILLIS);
        }
        return new Completion(exitCode, !ended, output.text(), errors.text(), elapsed);
    }

    static Thread daemon(Runnable task) {
        Thread thread = new Thread(task, "autoresearch-child");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
