package dev.autoresearch.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Another tool's record of a session. Its model chose each status and typed each number, so nothing is verified. */
public record ForeignLog(Path file) {
    private static final int LARGEST_MEGABYTES = 64;

    /** Deep enough for {@code autoresearch/loop-260101-0900/}, and for a session in a module. */
    private static final int DEPTH = 2;

    private static final List<String> JSON_LOGS = List.of(".auto/log.jsonl", "autoresearch.jsonl");
    private static final Set<String> NOT_SEARCHED = Set.of("target", "src", "node_modules");

    /** Each part is empty where the log does not say. */
    public record Heading(String name, String metric, String unit, String direction) {}

    /** The logs in a folder and just below it. */
    public static List<ForeignLog> findIn(Path folder) {
        return filesIn(folder, DEPTH).map(ForeignLog::new).toList();
    }

    /**
     * A run that was not measured has the metric NaN. Lines that cannot be read are left out, and a notice says so.
     *
     * @param safe applied to all text from the file
     */
    public List<Entry> entries(UnaryOperator<String> safe) {
        Transcript transcript = new Transcript(safe);
        if (file.toString().endsWith(".tsv")) {
            ResultsTable.read(lines(), transcript);
        } else {
            new JsonLog(transcript).read(lines());
        }
        return transcript.entries();
    }

    /** What the latest config line of a JSON log says, or inherits. */
    public Heading heading() {
        JsonLog log = new JsonLog(new Transcript(UnaryOperator.identity()));
        log.read(lines());
        return log.heading();
    }

    private List<String> lines() {
        if (file.toFile().length() > (long) LARGEST_MEGABYTES << 20) {
            throw new UserError(file + " is larger than " + LARGEST_MEGABYTES + " MB. Move its older runs elsewhere.");
        }
        return Folders.read(file).replace("\uFEFF", "").lines().toList();
    }

    private static Stream<Path> filesIn(Path folder, int depth) {
        List<Path> children = Files.isReadable(folder) ? Folders.list(folder) : List.of();
        Stream<Path> here = Stream.concat(
                JSON_LOGS.stream().map(folder::resolve).filter(Files::isRegularFile),
                children.stream().filter(ForeignLog::isResultsTable));
        return depth == 0
                ? here
                : Stream.concat(
                        here,
                        children.stream().filter(ForeignLog::isSearched).flatMap(child -> filesIn(child, depth - 1)));
    }

    private static boolean isSearched(Path child) {
        String name = child.getFileName().toString();
        return !name.startsWith(".")
                && !NOT_SEARCHED.contains(name)
                && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS);
    }

    /** Many programs write a results.tsv, so the header decides. */
    private static boolean isResultsTable(Path file) {
        if (!file.toString().endsWith("results.tsv") || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(4096), UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .anyMatch(ResultsTable::isHeader);
        } catch (IOException unreadable) {
            return false;
        }
    }
}
