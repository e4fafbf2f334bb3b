package dev.autoresearch.server;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.autoresearch.driven.Host;
import dev.autoresearch.driven.Next;
import dev.autoresearch.driven.Order;
import dev.autoresearch.driven.Signal;
import dev.autoresearch.io.Text;
import dev.autoresearch.mcp.Tools.Result;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.process.Child;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The child Maven that holds one sitting of the session. It answers orders in turn, and exits when the sitting ends. */
final class HostProcess implements AutoCloseable {
    /** The session's own budgets end it long before. */
    private static final Duration LIFETIME = Duration.ofDays(365);

    private static final int SECONDS_TO_CLEAN_UP = 15;
    private static final int LINES_OF_A_CRASH = 12;

    private final Child child;
    private final Queue<Errand> unanswered = new ArrayDeque<>();
    private final List<String> message = new ArrayList<>();
    private String nextStep = Next.START;
    private @Nullable Result ending;
    private boolean stopped;

    HostProcess(ProcessRunner runner, List<String> command, Path folder) {
        child = runner.start(Invocation.of(command, folder, LIFETIME)
                .withEnvironment(Map.of(Host.MARKER, "true", "JAVA_HOME", System.getProperty("java.home")))
                .withLineListener(line -> Signal.of(line).ifPresent(signal -> hear(signal, signal.textOf(line)))));
        var unused = child.onExit().thenAccept(this::exited);
    }

    Errand give(Order order, String tool) {
        Errand errand = new Errand(order, tool);
        synchronized (this) {
            if (ending != null) {
                errand.finish(ending);
                return errand;
            }
            unanswered.add(errand);
        }
        child.send(order.toLine());
        return errand;
    }

    synchronized Optional<Result> ending() {
        return Optional.ofNullable(ending);
    }

    /** Whether it ended on a stop condition that the agent may not lift. */
    synchronized boolean isStopped() {
        return stopped;
    }

    synchronized String nextStep() {
        return nextStep;
    }

    /** The host ends its own children and tidies up when its input closes. */
    @Override
    public void close() {
        child.closeInput();
        child.onExit()
                .handle((completion, failure) -> true)
                .completeOnTimeout(false, SECONDS_TO_CLEAN_UP, SECONDS)
                .join();
        child.close();
    }

    private synchronized void hear(Signal signal, String text) {
        switch (signal) {
            case PROGRESS -> unanswered.forEach(errand -> errand.advance(text));
            case TEXT -> message.add(text);
            case ANSWER -> unanswered.remove().finish(takeMessage(false));
            case CLOSED, FAILED, STOPPED -> {
                stopped = signal == Signal.STOPPED;
                Result last = takeMessage(signal == Signal.FAILED);
                ending = last;
                unanswered.forEach(errand -> errand.finish(last));
                unanswered.clear();
            }
        }
    }

    private synchronized void exited(Completion completion) {
        if (ending == null) {
            List<String> mavens = completion
                    .tail(Integer.MAX_VALUE)
                    .lines()
                    .filter(line -> Signal.of(line).isEmpty())
                    .limit(LINES_OF_A_CRASH)
                    .toList();
            message.add("The Maven that hosts the session " + completion.ending() + ". Nothing that was kept is lost.");
            message.addAll(mavens);
            message.add(Next.STOP);
            hear(Signal.FAILED, "");
        }
    }

    private Result takeMessage(boolean isError) {
        nextStep = message.get(message.size() - 1);
        String text = String.join("\n", message);
        message.clear();
        // The session redacts what it says, but an error may come from before there was one, or from Maven.
        return new Result(
                isError ? new SecretScanner(SecretSettings.NONE).redact(Text.printable(text)) : text, isError);
    }
}
