package dev.autoresearch.overview;

import dev.autoresearch.foreign.ForeignLog;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.JournalTail;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a chronicle in step with its file. It is for one thread at a time. */
public final class Follower {
    private final Source source;
    private final Redactor redactor;
    private Chronicle chronicle;
    private JournalTail tail;
    private List<Entry> transcribed = List.of();
    private @Nullable Stamp stamp;
    private @Nullable String problem;

    private record Stamp(@Nullable Object identity, long size, FileTime modified) {
        static Optional<Stamp> of(Path file) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return Optional.of(new Stamp(attributes.fileKey(), attributes.size(), attributes.lastModifiedTime()));
            } catch (IOException gone) {
                return Optional.empty();
            }
        }

        boolean grewFrom(Stamp before) {
            return Objects.equals(identity, before.identity) && size > before.size;
        }
    }

    public Follower(Source source, Redactor redactor) {
        this.source = source;
        this.redactor = redactor;
        chronicle = new Chronicle(source);
        tail = new JournalTail(source.file());
    }

    /** The whole record as it is now. Throws what is wrong with it. */
    public static Chronicle read(Source source, Redactor redactor) {
        Follower follower = new Follower(source, redactor);
        follower.refresh();
        if (follower.problem != null) {
            throw new UserError(follower.problem);
        }
        return follower.chronicle;
    }

    /** The same object for as long as the record only grows. */
    public Chronicle chronicle() {
        return chronicle;
    }

    /** Why the chronicle ends early, if it does. */
    public @Nullable String problem() {
        return problem;
    }

    /** Returns whether anything may have changed. */
    public boolean refresh() {
        Stamp before = stamp;
        stamp = Stamp.of(source.file()).orElse(null);
        if (stamp == null) {
            problem = "This session's record is gone. It may have been archived.";
            return before != null;
        }
        if (stamp.equals(before)) {
            return false;
        }
        try {
            if (source.isVerified()) {
                readJournal(problem == null && (before == null || stamp.grewFrom(before)));
            } else {
                readForeignLog();
            }
            problem = null;
        } catch (UserError | UncheckedIOException e) {
            problem = e.getMessage();
        }
        return true;
    }

    private void readJournal(boolean onlyGrew) {
        if (!onlyGrew) {
            chronicle = new Chronicle(source);
            tail = new JournalTail(source.file());
        }
        tail.advance(chronicle::add);
    }

    /** Models edit these files as they like, so each is read whole. */
    private void readForeignLog() {
        List<Entry> now = new ForeignLog(source.file()).entries(redactor::safe);
        if (now.size() < transcribed.size()
                || !now.subList(0, transcribed.size()).equals(transcribed)) {
            chronicle = new Chronicle(source);
            transcribed = List.of();
        }
        now.subList(transcribed.size(), now.size()).forEach(chronicle::add);
        transcribed = now;
    }
}
