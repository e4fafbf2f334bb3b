package dev.autoresearch.measure.jmh;

import java.time.Duration;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The timed part of a match. In each round every side takes one turn, in random order. */
final class Rounds {
    /** For a JVM that has no other to share the machine's moods with. */
    static final long ALONE_NANOS = Duration.ofSeconds(1).toNanos();

    private static final long SHORTEST_NANOS = Duration.ofMillis(800).toNanos();
    private static final long LONGEST_NANOS = Duration.ofMillis(2400).toNanos();

    /** Two JVMs with the same code differ by more than this, so more precision is better had from more pairs. */
    private static final double ENOUGH_PRECISION = 0.015;

    private static final int MAX_RESTARTS = 5;
    private static final int MIN_ROUNDS_FOR_PRECISION = 8;
    private static final double QUARTILES_APART_IN_DEVIATIONS = 1.349;

    private final List<Side> sides;
    private final List<MeasuredTurns> tallies;
    private final long turnNanos;
    private final RandomGenerator random;
    private long timedNanos;

    Rounds(List<Side> sides, long turnNanos, RandomGenerator random) {
        this.sides = sides;
        this.tallies = sides.stream().map(MeasuredTurns::new).toList();
        this.turnNanos = turnNanos;
        this.random = random;
    }

    List<MeasuredTurns> tallies() {
        return tallies;
    }

    /** Plays for longer while the machine is restless. */
    void playUntilPrecise() {
        playSettled(SHORTEST_NANOS);
        while (timedNanos < LONGEST_NANOS && !isPrecise()) {
            playUntil(timedNanos + SHORTEST_NANOS / 4);
        }
    }

    /** While a side is still getting faster, the earlier half of the rounds was warm-up after all. */
    void playSettled(long nanos) {
        playUntil(nanos);
        for (int i = 0; i < MAX_RESTARTS && tallies.stream().anyMatch(MeasuredTurns::isGettingFaster); i++) {
            tallies.forEach(MeasuredTurns::forgetEarlierHalf);
            timedNanos /= 2;
            playUntil(nanos);
        }
    }

    void playUntil(long nanos) {
        while (timedNanos < nanos) {
            Turn[] round = new Turn[sides.size()];
            int first = random.nextInt(round.length);
            for (int i = first; i < first + round.length; i++) {
                round[i % round.length] = sides.get(i % round.length).run(turnNanos);
            }
            Turn all = Turn.sum(List.of(round));
            // Touching new memory can take seconds. It is part of warming up, since the heap's limit ends it.
            boolean timed = !all.heapGrew();
            for (int i = 0; i < round.length; i++) {
                tallies.get(i).add(round[i], timed);
            }
            timedNanos += timed ? all.activeNanos() : 0;
        }
    }

    /** Judged by quartiles: playing on only after a rare pause would water that pause down. */
    private boolean isPrecise() {
        List<Turn> one = tallies.get(0).timed();
        List<Turn> other = tallies.get(tallies.size() - 1).timed();
        double[] ratios = IntStream.range(0, one.size())
                .mapToDouble(i ->
                        Math.log(one.get(i).nanosPerOperation() / other.get(i).nanosPerOperation()))
                .sorted()
                .toArray();
        double deviation = (ratios[ratios.length * 3 / 4] - ratios[ratios.length / 4]) / QUARTILES_APART_IN_DEVIATIONS;
        return ratios.length >= MIN_ROUNDS_FOR_PRECISION && deviation / Math.sqrt(ratios.length) <= ENOUGH_PRECISION;
    }
}
