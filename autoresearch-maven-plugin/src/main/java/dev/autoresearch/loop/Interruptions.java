package dev.autoresearch.loop;

import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Cuts the work in hand short, when the session's time is up, the user asks for that, or Maven is told to end. */
final class Interruptions implements AutoCloseable {
    private static final long SECONDS_TO_CLEAN_UP = 10;
    private static final long POLL_MILLIS = 200;

    private final Timer timer = new Timer("autoresearch-deadline", true);
    private final Thread shutdownHook = new Thread(this::onShutdown);
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile @Nullable ProcessRunner watched;
    private volatile boolean outOfTime;
    private volatile boolean askedToStop;
    private volatile boolean shuttingDown;

    Interruptions() {
        Runtime.getRuntime().addShutdownHook(shutdownHook);
    }

    /** @param stopRequest a file that asks for a stop by appearing */
    void watch(ProcessRunner runner, Duration timeLeft, Path stopRequest) {
        watched = runner;
        requireNone();
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        outOfTime = true;
                        runner.close();
                    }
                },
                Math.max(0, timeLeft.toMillis()));
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        if (stopRequest.toFile().delete()) {
                            askedToStop = true;
                            runner.close();
                        }
                    }
                },
                POLL_MILLIS,
                POLL_MILLIS);
    }

    boolean wasAskedToStop() {
        return askedToStop;
    }

    boolean isOutOfTime() {
        return outOfTime;
    }

    void requireNone() {
        if (shuttingDown) {
            throw new UserError("Interrupted. Nothing that was kept is lost: run again to resume.");
        }
    }

    @Override
    public void close() {
        timer.cancel();
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(shutdownHook);
        } catch (IllegalStateException alreadyRunning) {
            // The hook has just been released.
        }
    }

    private void onShutdown() {
        shuttingDown = true;
        ProcessRunner runner = watched;
        if (runner != null) {
            runner.close();
        }
        try {
            closed.await(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
