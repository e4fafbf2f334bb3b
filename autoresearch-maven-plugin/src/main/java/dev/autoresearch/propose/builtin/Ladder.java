package dev.autoresearch.propose.builtin;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The values that a constant may be given, and a golden-section search among them. A session remembers only that a
 * value was tried, which is enough: the value in the source has beaten or held off every other.
 */
record Ladder(NavigableSet<BigDecimal> rungs) {
    private static final int STEPS = 32;
    private static final double GOLDEN_SECTION = 0.382;

    /** Round numbers from {@code min} to {@code max}, at equal ratios, or equal distances where ratios make no sense. */
    static Ladder between(BigDecimal min, BigDecimal max, boolean whole) {
        NavigableSet<BigDecimal> rungs = new TreeSet<>(List.of(min, max));
        double low = min.doubleValue();
        double high = max.doubleValue();
        boolean takesEach = whole && high - low <= STEPS;
        double first = whole && low == 0 ? 1 : low;
        DoubleUnaryOperator at = first > 0 && !takesEach
                ? step -> first * Math.pow(high / first, step / STEPS)
                : step -> low + (high - low) * step / STEPS;
        for (int step = 0; step < STEPS; step++) {
            double value = at.applyAsDouble(step);
            int decimals = (int) -Math.floor(Math.log10(Math.max(at.applyAsDouble(step + 1) - value, Math.ulp(value))));
            rungs.add(
                    BigDecimal.valueOf(value).setScale(whole ? Math.min(decimals, 0) : decimals, RoundingMode.HALF_UP));
        }
        return new Ladder(new TreeSet<>(rungs.subSet(min, true, max, true)));
    }

    static Ladder powersOfTwo(long min, long max) {
        return new Ladder(LongStream.iterate(min, value -> value > 0 && value <= max, value -> value * 2)
                .mapToObj(BigDecimal::valueOf)
                .collect(Collectors.toCollection(TreeSet::new)));
    }

    /** The next value to try, given the best so far and those that are no better. */
    Optional<BigDecimal> next(BigDecimal best, NavigableSet<BigDecimal> tried) {
        BigDecimal floor = tried.lower(best);
        BigDecimal ceiling = tried.higher(best);
        List<BigDecimal> below = rungs.headSet(best, false).descendingSet().stream()
                .takeWhile(rung -> floor == null || rung.compareTo(floor) > 0)
                .toList();
        List<BigDecimal> above = rungs.tailSet(best, false).stream()
                .takeWhile(rung -> ceiling == null || rung.compareTo(ceiling) < 0)
                .toList();
        List<BigDecimal> wider = above.size() >= below.size() ? above : below;
        if (!wider.isEmpty()) {
            return Optional.of(wider.get((int) (wider.size() * GOLDEN_SECTION)));
        }
        // A tie looks like a loss, so a flat stretch can hide a gain beyond it.
        return Stream.of(rungs.last(), rungs.first())
                .filter(end -> end.compareTo(best) != 0 && !tried.contains(end))
                .findFirst();
    }
}
