package dev.autoresearch.dashboard;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A bounded number of threads for requests. A client that is slow to finish its request loses its thread. */
final class Attendants implements Executor, AutoCloseable {
    private static final int MOST_THREADS = 48;

    private final Duration patience;
    private final ThreadPoolExecutor threads =
            new ThreadPoolExecutor(0, MOST_THREADS, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), Attendants::daemon);
    private final ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1, Attendants::daemon);
    private final Map<Thread, Future<?>> deadlines = new ConcurrentHashMap<>();

    Attendants(Duration patience) {
        this.patience = patience;
        clock.setRemoveOnCancelPolicy(true);
        // A request can arrive just as the dashboard closes.
        clock.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    @Override
    public void execute(Runnable request) {
        threads.execute(() -> {
            Thread thread = Thread.currentThread();
            // An interrupt closes the connection that the thread is reading.
            deadlines.put(thread, clock.schedule(thread::interrupt, patience.toMillis(), TimeUnit.MILLISECONDS));
            try {
                request.run();
            } finally {
                requestIsComplete();
            }
        });
    }

    void inBackground(Runnable work) {
        threads.execute(work);
    }

    /** Lifts the calling thread's deadline. */
    void requestIsComplete() {
        Future<?> deadline = deadlines.remove(Thread.currentThread());
        if (deadline != null) {
            deadline.cancel(false);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        clock.shutdownNow();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "autoresearch-dashboard");
        thread.setDaemon(true);
        return thread;
    }
}
