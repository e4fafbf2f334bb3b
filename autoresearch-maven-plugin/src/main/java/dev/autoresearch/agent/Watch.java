package dev.autoresearch.agent;

import dev.autoresearch.process.Child;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Attends a running program: it counts its tokens, saves its renewed login, and ends it when going on is futile. */
final class Watch {
    private static final long INTERVAL_MILLIS = 100;

    private final Transcript transcript;
    private final PrivateHome home;
    private final Optional<Ledger> ledger;

    Watch(Transcript transcript, PrivateHome home, @Nullable String ledger) {
        this.transcript = transcript;
        this.home = home;
        this.ledger = Optional.ofNullable(ledger).map(home.folder()::resolve).map(Ledger::new);
    }

    Completion run(Invocation invocation, ProcessRunner runner) {
        try {
            Child child = runner.start(invocation);
            try (child) {
                feed(child, invocation.input());
                while (!endsSoon(child) && !transcript.isFutile()) {
                    catchUp();
                }
            }
            catchUp();
            return child.await();
        } catch (CancellationException ended) {
            throw new CancelledCall(transcript.usage());
        }
    }

    /** A program that reads none of it must not hold up the watch. */
    private static void feed(Child child, String prompt) {
        Thread feeder = new Thread(
                () -> {
                    child.send(prompt);
                    child.closeInput();
                },
                "autoresearch-prompt");
        feeder.setDaemon(true);
        feeder.start();
    }

    private void catchUp() {
        ledger.ifPresent(files -> files.readNewLines(transcript::read));
        home.returnRenewedTokens();
    }

    private static boolean endsSoon(Child child) {
        try {
            child.onExit().get(INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException running) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        } catch (ExecutionException reportedByAwait) {
            return true;
        }
    }
}
