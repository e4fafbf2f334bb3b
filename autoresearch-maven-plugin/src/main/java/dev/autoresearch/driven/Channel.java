package dev.autoresearch.driven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Console;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.TransferQueue;

/** The host's end of the pipes to the server. What the session would print goes up as progress. */
public final class Channel implements Console {
    private static final long MILLIS_TO_NOTICE = 500;
    private static final String HANG_UP = "";

    private final TransferQueue<String> orders = new LinkedTransferQueue<>();
    private final OutputStream output;

    /** The server has gone. */
    static final class HungUp extends Exception {}

    /** @param abort cuts the work in hand short, if the server goes while nothing is waiting for an order */
    public Channel(InputStream input, OutputStream output, Runnable abort) {
        this.output = output;
        Thread reader = new Thread(() -> read(input, abort), "autoresearch-orders");
        reader.setDaemon(true);
        reader.start();
    }

    Optional<Order> receive(Duration patience) throws HungUp {
        try {
            String line = orders.poll(patience.toMillis(), MILLISECONDS);
            if (HANG_UP.equals(line)) {
                throw new HungUp();
            }
            return Optional.ofNullable(line).map(Order::parse);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Interrupted while waiting for the agent");
        }
    }

    void send(Signal signal, String message) {
        write(message.lines().map(Signal.TEXT::lineFor).collect(joining()) + signal.lineFor(""));
    }

    @Override
    public void info(String text) {
        write(text.lines().map(Signal.PROGRESS::lineFor).collect(joining()));
    }

    /** A warning is part of the next message, since few clients show progress to anyone. */
    @Override
    public void warn(String text) {
        write(("Warning: " + text).lines().map(Signal.TEXT::lineFor).collect(joining()));
    }

    private synchronized void write(String lines) {
        try {
            // Maven may have left a line unfinished.
            output.write(("\n" + lines).getBytes(UTF_8));
            output.flush();
        } catch (IOException serverGone) {
            // The reader meets the end of its input, and acts on that.
        }
    }

    private void read(InputStream input, Runnable abort) {
        try {
            var lines = new BufferedReader(new InputStreamReader(input, UTF_8));
            for (String line; (line = lines.readLine()) != null; ) {
                orders.add(line);
            }
            if (orders.tryTransfer(HANG_UP, MILLIS_TO_NOTICE, MILLISECONDS)) {
                return;
            }
        } catch (IOException | InterruptedException broken) {
            // No more orders can come either way.
        }
        orders.add(HANG_UP);
        abort.run();
    }
}
