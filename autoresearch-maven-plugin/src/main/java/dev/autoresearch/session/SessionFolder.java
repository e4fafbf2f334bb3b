package dev.autoresearch.session;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.UUID;

/** The files of one session. */
public record SessionFolder(Path path) {
    public String slug() {
        return path.getFileName().toString();
    }

    /** The same for every invocation of this session in this checkout. */
    public UUID id() {
        return UUID.nameUUIDFromBytes(path.toString().getBytes(StandardCharsets.UTF_8));
    }

    public Path journal() {
        return path.resolve("log.jsonl");
    }

    public Path patch(int run) {
        return path.resolve("patches").resolve(String.format(Locale.ROOT, "%04d.patch", run));
    }

    /** What the user wants the agent to know. Each brief reads it afresh. */
    public Path steering() {
        return path.resolve("steering.md");
    }

    /** The latest output of the work in hand, without its secrets. It starts afresh when it has grown large. */
    public Path output() {
        return path.resolve("output.log");
    }

    /** Making this file cuts the run in hand short, and stops the session as paused. */
    public Path stopRequest() {
        return path.resolve("stop-now");
    }

    /** Worktrees and other scratch files, which exist only while the session runs. */
    public Path work() {
        return path.resolve("work");
    }

    Path lock() {
        return path.resolve("lock");
    }
}
