package dev.autoresearch.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;

/** Drains one stream of a child, so that it never blocks on a full pipe, in bounded memory. */
final class OutputReader implements Runnable {
    /** An agent prints each event, with its whole answer or edit, as one line. */
    private static final int MAX_LINE_BYTES = 4 << 20;

    private final InputStream stream;
    private final Consumer<String> lineListener;
    private final int retainedBytes;
    private final ByteArrayOutputStream retained = new ByteArrayOutputStream();
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    OutputReader(InputStream stream, Consumer<String> lineListener, int retainedBytes) {
        this.stream = stream;
        this.lineListener = lineListener;
        this.retainedBytes = retainedBytes;
    }

    @Override
    public void run() {
        byte[] buffer = new byte[16 * 1024];
        try (stream) {
            for (int count; (count = stream.read(buffer)) >= 0; ) {
                retain(buffer, count);
                splitLines(buffer, count);
            }
        } catch (IOException closed) {
            // Killing a child closes its pipes, which ends its output.
        }
        if (line.size() > 0) {
            endLine();
        }
    }

    synchronized String text() {
        return new String(tail(), UTF_8);
    }

    private synchronized void retain(byte[] buffer, int count) {
        retained.write(buffer, 0, count);
        if (retained.size() / 2 > retainedBytes) {
            byte[] tail = tail();
            retained.reset();
            retained.writeBytes(tail);
        }
    }

    private byte[] tail() {
        byte[] all = retained.toByteArray();
        return Arrays.copyOfRange(all, Math.max(0, all.length - retainedBytes), all.length);
    }

    private void splitLines(byte[] buffer, int count) {
        int start = 0;
        for (int i = 0; i < count; i++) {
            if (buffer[i] == '\n') {
                extendLine(buffer, start, i);
                endLine();
                start = i + 1;
            }
        }
        extendLine(buffer, start, count);
    }

    private void extendLine(byte[] buffer, int from, int to) {
        line.write(buffer, from, Math.min(to - from, MAX_LINE_BYTES - line.size()));
    }

    private void endLine() {
        lineListener.accept(line.toString(UTF_8).stripTrailing());
        line.reset();
    }
}
