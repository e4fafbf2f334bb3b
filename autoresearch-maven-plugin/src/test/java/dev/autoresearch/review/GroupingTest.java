package dev.autoresearch.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GroupingTest {
    @Test
    void commitsThatShareFilesStayTogetherThroughAnyChain() {
        assertThat(group(Map.of(), "a", "b", "c", "a b")).containsExactly(List.of(0, 1, 3), List.of(2));
    }

    @Test
    void aFileThatReplacesAFolderSharesItsFiles() {
        assertThat(group(Map.of(), "x/a", "x", "xy")).containsExactly(List.of(0, 1), List.of(2));
    }

    @Test
    void aCommitThatFailsAloneJoinsOnlyWhatItNeeds() {
        assertThat(group(Map.of(3, 1), "a", "b", "c", "d")).containsExactly(List.of(0), List.of(1, 3), List.of(2));
    }

    @Test
    void whereNothingStandsAllIsOneGroup() {
        assertThat(Grouping.of(keeps("a", "b", "c"), group -> false)).hasSize(1);
    }

    @Property(seed = "7", tries = 300)
    void everyCommitIsInOneGroupThatStandsAndSharesNoFile(@ForAll long seed) {
        Random random = new Random(seed);
        String[] paths = random.ints(1 + random.nextInt(9), 0, 12)
                .mapToObj(file -> "f" + file)
                .toArray(String[]::new);
        Map<Integer, Integer> needs = new HashMap<>();
        IntStream.range(1, paths.length)
                .filter(i -> random.nextInt(3) == 0)
                .forEach(i -> needs.put(i, random.nextInt(i)));

        List<Group> groups = Grouping.of(keeps(paths), standsWith(needs));

        assertThat(groups).allMatch(standsWith(needs));
        assertThat(Group.union(groups).keeps()).isEqualTo(keeps(paths));
        List<String> files = new ArrayList<>();
        groups.forEach(group -> group.keeps().stream()
                .flatMap(keep -> keep.paths().stream())
                .distinct()
                .forEach(files::add));
        assertThat(files).doesNotHaveDuplicates();
    }

    private static List<List<Integer>> group(Map<Integer, Integer> needs, String... paths) {
        return Grouping.of(keeps(paths), standsWith(needs)).stream()
                .map(GroupingTest::positions)
                .toList();
    }

    private static Predicate<Group> standsWith(Map<Integer, Integer> needs) {
        return group ->
                positions(group).stream().allMatch(one -> positions(group).contains(needs.getOrDefault(one, one)));
    }

    private static List<Integer> positions(Group group) {
        return group.keeps().stream().map(Keep::position).toList();
    }

    private static List<Keep> keeps(String... paths) {
        return IntStream.range(0, paths.length)
                .mapToObj(i -> new Keep(i, "c" + i, "Change " + i, Set.of(paths[i].split(" ")), 0.1, ""))
                .toList();
    }
}
