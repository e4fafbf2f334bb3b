package dev.autoresearch.overview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What worked and where the session stalled, since its latest baseline; and where all its time and money went.
 *
 * @param worked the largest gains first
 * @param stalls the longest first
 * @param losses why runs were not kept, the commonest reason first
 */
public record Findings(
        List<Win> worked,
        List<Review> reviews,
        List<Stall> stalls,
        List<Loss> losses,
        List<Ledger.Time> time,
        List<Ledger.Bill> money) {
    private static final int MOST_WINS = 10;
    private static final int MOST_STALLS = 3;
    private static final int SHORTEST_STALL = 5;

    /** A keep, and its index among all the session's runs and baselines. */
    public record Win(
            int index, int run, String hypothesis, @Nullable Double gain) {}

    /** A keep that a person should look at. */
    public record Review(int index, int run, String reason) {}

    /** Runs in a row without a keep. */
    public record Stall(int firstRun, int lastRun, int runs, double seconds, Loss commonest) {}

    public record Loss(String outcome, int runs) {}

    static Findings of(Chronicle chronicle) {
        List<Row> rows = ShownRun.rowsOf(chronicle.segment());
        int offset = chronicle.attempts().size() - rows.size();
        List<Win> worked = IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).isKept())
                .mapToObj(i -> new Win(
                        offset + i,
                        rows.get(i).run(),
                        rows.get(i).hypothesis(),
                        rows.get(i).gain()))
                .sorted(Comparator.comparingDouble(win -> -Objects.requireNonNullElse(win.gain(), 0.0)))
                .limit(MOST_WINS)
                .toList();
        List<Review> reviews = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            String reason = chronicle.attempts().get(offset + i).evidence().review();
            if (reason != null && rows.get(i).isKept()) {
                reviews.add(new Review(offset + i, rows.get(i).run(), reason));
            }
        }
        Ledger ledger = chronicle.ledger();
        return new Findings(
                worked, reviews, stallsIn(rows), lossesIn(rows), ledger.time(chronicle.elapsed()), ledger.bills());
    }

    static List<Loss> lossesIn(List<Row> rows) {
        return rows.stream()
                .filter(row -> !row.isKept() && !row.isBaseline())
                .collect(Collectors.groupingBy(Row::outcome, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> new Loss(count.getKey(), count.getValue().intValue()))
                .sorted(Comparator.comparingInt(Loss::runs).reversed())
                .toList();
    }

    private static List<Stall> stallsIn(List<Row> rows) {
        List<Stall> stalls = new ArrayList<>();
        int lastKeep = 0;
        for (int i = 1; i <= rows.size(); i++) {
            if (i == rows.size() || rows.get(i).isKept()) {
                List<Row> dry = rows.subList(lastKeep + 1, i);
                if (dry.size() >= SHORTEST_STALL) {
                    Row end = rows.get(i - 1);
                    double seconds = end.elapsed() - rows.get(lastKeep).elapsed();
                    stalls.add(new Stall(
                            dry.get(0).run(),
                            end.run(),
                            dry.size(),
                            seconds,
                            lossesIn(dry).get(0)));
                }
                lastKeep = i;
            }
        }
        return stalls.stream()
                .sorted(Comparator.comparingInt(Stall::runs).reversed())
                .limit(MOST_STALLS)
                .toList();
    }
}
