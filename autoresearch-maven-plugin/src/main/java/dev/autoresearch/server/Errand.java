package dev.autoresearch.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.autoresearch.driven.Order;
import dev.autoresearch.mcp.Tools.Result;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An order with the host. It outlives the call that gave it, so that any later call can wait for it too. */
final class Errand {
    /** Some clients extend their time-out at each report. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(5);

    private final Order order;
    private final String tool;
    private String progress = "Starting";
    private @Nullable Result result;

    Errand(Order order, String tool) {
        this.order = order;
        this.tool = tool;
    }

    String tool() {
        return tool;
    }

    boolean isRepeatedBy(Order other) {
        return other.equals(order) || other.equals(new Order(order.kind(), ""));
    }

    synchronized String progress() {
        return progress;
    }

    synchronized void advance(String line) {
        progress = line;
        notifyAll();
    }

    synchronized void finish(Result answer) {
        result = answer;
        notifyAll();
    }

    /** Empty if the caller's patience runs out first. */
    Optional<Result> await(Caller caller) throws InterruptedException {
        long deadline = System.nanoTime() + caller.patience().toNanos();
        String told = progress();
        while (true) {
            Result answer = awaitNews(told, Math.min(deadline - System.nanoTime(), HEARTBEAT.toNanos()));
            if (answer != null || System.nanoTime() - deadline >= 0) {
                return Optional.ofNullable(answer);
            }
            told = progress();
            caller.progress().accept(told);
        }
    }

    private synchronized @Nullable Result awaitNews(String told, long nanos) throws InterruptedException {
        long deadline = System.nanoTime() + nanos;
        while (result == null && progress.equals(told) && System.nanoTime() - deadline < 0) {
            NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return result;
    }
}
