package dev.autoresearch.overview;

import dev.autoresearch.foreign.ForeignLog;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the sessions of a repository: in this checkout, its archive, its other worktrees and other tools' logs. */
public record Catalogue(Repository repository) {
    /** Of this checkout, those that can still run. This is cheap. */
    public List<Source> current() {
        return sessionsOf(repository.root(), "").toList();
    }

    /** Other tools' logs in this checkout. */
    public List<Source> foreign() {
        return logsOf(repository.root(), "").toList();
    }

    /** All the rest, newest first. */
    public List<Source> past() {
        Path root = repository.root();
        Stream<Source> elsewhere = StateFolder.otherCheckouts(repository).stream()
                .flatMap(checkout -> {
                    String prefix = Folders.slashed(
                                    checkout.getRoot().equals(root.getRoot()) ? root.relativize(checkout) : checkout)
                            + ":";
                    return Stream.of(
                                    sessionsOf(checkout, prefix), archiveOf(checkout, prefix), logsOf(checkout, prefix))
                            .flatMap(sources -> sources);
                });
        return Stream.of(archiveOf(root, ""), logsOf(root, ""), elsewhere)
                .flatMap(sources -> sources)
                .sorted(Comparator.comparingLong(Source::modified).reversed())
                .toList();
    }

    /** The session with that id, or else the goal's, or else the one that the user most likely means. */
    public Optional<Source> pick(@Nullable String id, @Nullable String goal) {
        if (id == null && goal == null) {
            return foremost(current()).or(() -> foremost(past()));
        }
        List<Source> all = Stream.concat(current().stream(), past().stream()).toList();
        String wanted = goal != null && id == null
                ? new StateFolder(repository.root()).sessionOf(goal).slug()
                : id;
        return Optional.of(all.stream()
                .filter(source -> source.id().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new UserError("There is no session " + wanted + ". "
                        + (all.isEmpty()
                                ? "Start one with mvn autoresearch:run."
                                : "Name one of these with -Dautoresearch.session: "
                                        + Text.some(all.stream().map(Source::id).toList(), 20, ", ")))));
    }

    /** One that is running, or else the one that was written last. */
    public static Optional<Source> foremost(List<Source> sources) {
        return sources.stream().max(Comparator.comparing(Source::isRunning).thenComparingLong(Source::modified));
    }

    private static Stream<Source> sessionsOf(Path checkout, String prefix) {
        return new StateFolder(checkout)
                .sessions().stream()
                        .map(folder ->
                                new Source(prefix + folder.slug(), Source.Kind.SESSION, checkout, folder.journal()));
    }

    private static Stream<Source> archiveOf(Path checkout, String prefix) {
        return new StateFolder(checkout)
                .archived().stream()
                        .map(folder -> new Source(
                                prefix + "archive/" + folder.slug(), Source.Kind.ARCHIVE, checkout, folder.journal()));
    }

    private static Stream<Source> logsOf(Path checkout, String prefix) {
        return ForeignLog.findIn(checkout).stream()
                .map(log -> new Source(
                        prefix + Folders.slashed(checkout.relativize(log.file())),
                        Source.Kind.FOREIGN,
                        checkout,
                        log.file()));
    }
}
