package dev.autoresearch.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Splits commits into groups that share no file and that each stand alone. */
final class Grouping {
    private Grouping() {}

    /**
     * The groups, by their first commits. If even all the commits together do not stand, they are the one group.
     *
     * @param stands is costly, and is asked again about the same group, so it should remember
     */
    static List<Group> of(List<Keep> keeps, Predicate<Group> stands) {
        List<Group> groups = byFiles(keeps);
        while (groups.size() > 1) {
            Optional<Group> dependent = groups.stream().filter(stands.negate()).findFirst();
            if (dependent.isEmpty()) {
                break;
            }
            groups = merged(groups, withWhatItNeeds(dependent.get(), groups, stands));
        }
        return groups;
    }

    private static List<Group> byFiles(List<Keep> keeps) {
        List<Group> groups = List.of();
        for (Keep keep : keeps) {
            Stream<Group> touched = groups.stream().filter(group -> group.sharesFilesWith(keep));
            groups = merged(
                    groups,
                    Stream.concat(touched, Stream.of(new Group(List.of(keep)))).toList());
        }
        return groups;
    }

    /** Starts from all of them, and does without each in turn. The latest go first, since they may need earlier ones. */
    private static List<Group> withWhatItNeeds(Group dependent, List<Group> groups, Predicate<Group> stands) {
        List<Group> needed = groups;
        for (int i = groups.size() - 1; i >= 0; i--) {
            List<Group> fewer = new ArrayList<>(needed);
            fewer.remove(groups.get(i));
            if (fewer.contains(dependent) && stands.test(Group.union(fewer))) {
                needed = fewer;
            }
        }
        return needed;
    }

    private static List<Group> merged(List<Group> groups, List<Group> parts) {
        return Stream.concat(groups.stream().filter(group -> !parts.contains(group)), Stream.of(Group.union(parts)))
                .sorted(Comparator.comparingInt(Group::position))
                .toList();
    }
}
