package dev.autoresearch.journal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Follows a journal as it grows, and reads each line once. Of several new steps, it reads the last. */
public final class JournalTail {
    private final Path file;
    private final History history = new History();
    private long offset;
    private int nextLine = 1;

    public JournalTail(Path file) {
        this.file = file;
    }

    /** Hands over what has been appended since the last call. After a {@link DamagedJournal} it is of no more use. */
    public void advance(Consumer<Entry> observer) {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(offset);
            byte[] news = in.readAllBytes();
            int intact = JournalReader.replay(file, news, history, nextLine, JournalReader.Steps.LATEST, observer)
                    .intactBytes();
            for (int i = 0; i < intact; i++) {
                nextLine += news[i] == '\n' ? 1 : 0;
            }
            offset += intact;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
