package dev.autoresearch.git;

import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.FileVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.eclipse.jgit.diff.SimilarityIndex;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectLoader;

/**
 * Pairs deleted files with added ones, each at most once, so that a copy stays an addition. JGit's own detector
 * gives copies away for nothing, and reads every file again for every pair that it tries.
 */
final class Renames {
    private static final int MIN_SIMILARITY_PERCENT = 50;
    private static final long MAX_COMPARED_BYTES = 4 << 20;
    private static final long MAX_COMPARED_PAIRS = 250_000;

    private final Set<FileVersion> deleted = new LinkedHashSet<>();
    private final Set<FileVersion> added = new LinkedHashSet<>();
    private final List<FileChange> changes = new ArrayList<>();

    private record Match(FileVersion before, FileVersion after, int similarity) {}

    private Renames() {}

    /** The changes in the order of their paths, with renames in place of the deletions and additions. */
    static List<FileChange> pair(List<FileChange> differences) {
        return new Renames().paired(differences);
    }

    private List<FileChange> paired(List<FileChange> differences) {
        for (FileChange change : differences) {
            if (change.before() == null) {
                added.add(change.after());
            } else if (change.after() == null) {
                deleted.add(change.before());
            } else {
                changes.add(change);
            }
        }
        if (!deleted.isEmpty() && !added.isEmpty()) {
            pairBy(file -> file.contentId() + name(file));
            pairBy(FileVersion::contentId);
            // A moved package is the usual mass rename, and this finds it in linear time.
            pairBy(Renames::name);
            pairTheMostSimilar();
        }
        deleted.forEach(file -> changes.add(new FileChange(file, null)));
        added.forEach(file -> changes.add(new FileChange(null, file)));
        changes.sort(Comparator.comparing(FileChange::path));
        return List.copyOf(changes);
    }

    private void pairBy(Function<FileVersion, String> key) {
        Map<String, Deque<FileVersion>> sources = new HashMap<>();
        for (FileVersion file : deleted) {
            sources.computeIfAbsent(key.apply(file), unused -> new ArrayDeque<>())
                    .add(file);
        }
        for (FileVersion after : List.copyOf(added)) {
            Deque<FileVersion> candidates = sources.get(key.apply(after));
            if (candidates != null && !candidates.isEmpty() && alike(candidates.getFirst(), after)) {
                rename(candidates.removeFirst(), after);
            }
        }
    }

    private void pairTheMostSimilar() {
        long pairs = (long) deleted.size() * added.size();
        if (pairs == 0 || pairs > MAX_COMPARED_PAIRS) {
            return;
        }
        Map<FileVersion, Optional<SimilarityIndex>> sources = new HashMap<>();
        List<Match> matches = new ArrayList<>();
        for (FileVersion after : added) {
            Optional<SimilarityIndex> target = index(after);
            for (FileVersion before : deleted) {
                int similarity = similarity(sources.computeIfAbsent(before, Renames::index), target);
                if (similarity >= MIN_SIMILARITY_PERCENT) {
                    matches.add(new Match(before, after, similarity));
                }
            }
        }
        matches.sort(Comparator.comparingInt(Match::similarity).reversed());
        for (Match match : matches) {
            if (deleted.contains(match.before()) && added.contains(match.after())) {
                rename(match.before(), match.after());
            }
        }
    }

    private void rename(FileVersion before, FileVersion after) {
        deleted.remove(before);
        added.remove(after);
        changes.add(new FileChange(before, after));
    }

    private static boolean alike(FileVersion before, FileVersion after) {
        if (before.contentId().equals(after.contentId())) {
            return before.mode() == after.mode() || (before.isRegular() && after.isRegular());
        }
        return similarity(index(before), index(after)) >= MIN_SIMILARITY_PERCENT;
    }

    private static int similarity(Optional<SimilarityIndex> one, Optional<SimilarityIndex> other) {
        return one.isPresent() && other.isPresent() ? one.get().score(other.get(), 100) : 0;
    }

    private static Optional<SimilarityIndex> index(FileVersion file) {
        if (!file.isRegular() || file.size() > MAX_COMPARED_BYTES) {
            return Optional.empty();
        }
        try {
            return Optional.of(SimilarityIndex.create(new ObjectLoader.SmallObject(Constants.OBJ_BLOB, file.bytes())));
        } catch (SimilarityIndex.TableFullException tooVaried) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String name(FileVersion file) {
        return file.path().substring(file.path().lastIndexOf('/') + 1);
    }
}
