package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LadderTest {
    @Property(seed = "20270102", tries = 300)
    void findsTheBestRungOfAWideRangeInFewRuns(
            @ForAll @IntRange(max = 1000) int startPermille, @ForAll @IntRange(max = 1000) int bestPermille) {
        Ladder ladder = between("1", "1000000", true);
        double best = Math.pow(1e6, bestPermille / 1000.0);
        ToDoubleFunction<BigDecimal> cost = value -> Math.abs(Math.log(value.doubleValue() / best));

        List<BigDecimal> seen =
                search(ladder, BigDecimal.valueOf(Math.round(Math.pow(1e6, startPermille / 1000.0))), cost);

        assertThat(seen).hasSizeLessThanOrEqualTo(1 + 11).doesNotHaveDuplicates();
        assertThat(seen.stream().mapToDouble(cost).min().orElseThrow())
                .isLessThanOrEqualTo(
                        ladder.rungs().stream().mapToDouble(cost).min().orElseThrow());
    }

    @Test
    void looksBeyondAFlatStretch() {
        assertThat(search(Ladder.powersOfTwo(1, 1 << 20), BigDecimal.ONE, value -> value.intValue() > 500_000 ? 1 : 2))
                .contains(BigDecimal.valueOf(1 << 20));
    }

    @Test
    void rungsAreRoundNumbersWithinTheRange() {
        assertThat(plain(between("-2", "5", true))).containsExactly("-2", "-1", "0", "1", "2", "3", "4", "5");
        assertThat(plain(between("0", "100000", true)))
                .startsWith("0", "1", "2")
                .endsWith("50000", "70000", "100000");
        assertThat(plain(between("0", "1", false)))
                .startsWith("0", "0.03", "0.06")
                .hasSize(33);
        assertThat(plain(between("7", "7", true))).containsExactly("7");
    }

    private static Ladder between(String min, String max, boolean whole) {
        return Ladder.between(new BigDecimal(min), new BigDecimal(max), whole);
    }

    private static List<String> plain(Ladder ladder) {
        return ladder.rungs().stream().map(Knob::plain).toList();
    }

    /** The start and every value tried, under a referee that keeps what costs less. */
    private static List<BigDecimal> search(Ladder ladder, BigDecimal start, ToDoubleFunction<BigDecimal> cost) {
        List<BigDecimal> seen = new ArrayList<>(List.of(start));
        BigDecimal best = start;
        for (var next = ladder.next(best, new TreeSet<>());
                next.isPresent();
                next = ladder.next(best, new TreeSet<>(seen))) {
            seen.add(next.get());
            best = cost.applyAsDouble(next.get()) < cost.applyAsDouble(best) ? next.get() : best;
        }
        return seen;
    }
}
