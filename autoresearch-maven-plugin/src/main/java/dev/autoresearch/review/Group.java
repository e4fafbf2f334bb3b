package dev.autoresearch.review;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Commits that go on one branch, in the order in which they were kept. */
record Group(List<Keep> keeps) {
    static Group union(Collection<Group> groups) {
        return new Group(groups.stream()
                .flatMap(group -> group.keeps.stream())
                .sorted(Comparator.comparingInt(Keep::position))
                .toList());
    }

    int position() {
        return keeps.get(0).position();
    }

    /** A file that takes a folder's name counts as touching what was in it. */
    boolean sharesFilesWith(Keep other) {
        return keeps.stream()
                .flatMap(keep -> keep.paths().stream())
                .anyMatch(path -> other.paths().stream()
                        .anyMatch(theirs -> (path + "/").startsWith(theirs + "/") || theirs.startsWith(path + "/")));
    }

    /** The commit that gained most, after which the group is named. */
    Keep leader() {
        return keeps.stream().max(Comparator.comparingDouble(Keep::gain)).orElseThrow();
    }

    /** Roughly: it only decides how many pairs are taken. */
    double expectedGain() {
        return 1
                - keeps.stream()
                        .mapToDouble(keep -> Math.max(0.1, 1 - keep.gain()))
                        .reduce(1, (one, other) -> one * other);
    }
}
