package dev.autoresearch.measure.jmh;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToDoubleFunction;

/** One side's measured turns, and what they come to. */
final class MeasuredTurns {
    /** Below this much allocation in a turn, the few hundred bytes of JMH's own bookkeeping would show. */
    private static final double BOOKKEEPING_SHOWS_BYTES = 1 << 20;

    /** Less than this in an operation can't be told from what is left of that bookkeeping. */
    private static final double LEAST_BYTES = 0.5;

    private static final int BOOKKEEPING_ATTEMPTS = 20;
    private static final int MIN_TURNS_TO_CHECK = 20;
    private static final double SETTLED = 1.03;
    private static final double CLOCK_TOLERANCE = 0.75;
    private static final long BACKLOG_POLL_NANOS = Duration.ofMillis(50).toNanos();
    private static final long BACKLOG_LIMIT_NANOS = Duration.ofSeconds(2).toNanos();

    private final Side side;
    private final Usage before;
    private final List<Turn> turns = new ArrayList<>();
    private final List<Turn> timed = new ArrayList<>();

    MeasuredTurns(Side side) {
        this.side = side;
        before = side.usage();
    }

    /** A turn that is not timed still counts for allocation and processor time, which are running totals. */
    void add(Turn turn, boolean isTimed) {
        turns.add(turn);
        if (isTimed) {
            timed.add(turn);
        }
    }

    List<Turn> timed() {
        return timed;
    }

    /** A ratio of sums, so a rare pause counts in full. */
    double meanNanos() {
        return Turn.sum(timed).nanosPerOperation();
    }

    double medianNanos() {
        return quantile(timed, Turn::nanosPerOperation, 0.5);
    }

    /** Judged by the better turns, so that rare pauses have no say in which turns are kept. */
    boolean isGettingFaster() {
        int half = timed.size() / 2;
        return timed.size() >= MIN_TURNS_TO_CHECK
                && quantile(timed.subList(0, half), Turn::nanosPerOperation, 0.25)
                        > SETTLED * quantile(timed.subList(half, timed.size()), Turn::nanosPerOperation, 0.25);
    }

    void forgetEarlierHalf() {
        timed.subList(0, timed.size() / 2).clear();
    }

    Reading reading(Pacing pacing) {
        if (!(meanNanos() > 0 && Double.isFinite(meanNanos()))) {
            throw side.jvm().failure("reported no usable time. Give it more work to do in each operation.");
        }
        Turn total = Turn.sum(turns);
        Usage used = side.usage().since(before);
        double stretch = 1;
        if (!pacing.ownThreads()) {
            // Work that a candidate hands to another thread is still work, whoever's turn it is done in.
            used = used.hasBackgroundWork(total.wallNanos()) ? afterBacklog().since(before) : used;
            double busy = (double) used.workerCpu() + used.backgroundCpu();
            stretch = Math.max(1, busy / Math.max((double) used.workerCpu(), total.wallNanos() - total.lostNanos()));
        }
        double bytes = allocation(used, total, pacing);
        return new Reading(meanNanos() * stretch, bytes < LEAST_BYTES ? 0 : Math.round(100 * bytes) / 100.0);
    }

    /** Fails if it reports much less of the time that our clock saw than the other side does. */
    void checkClockAgainst(MeasuredTurns other) {
        if (timed.size() >= MIN_TURNS_TO_CHECK
                && reportedShare() < CLOCK_TOLERANCE * Math.min(1, other.reportedShare())) {
            throw side.jvm()
                    .failure("reported only %d%% of the time that its turns took, so its score can't be trusted."
                            .formatted(Math.round(100 * reportedShare())));
        }
    }

    /** In the turns that were least delayed, since a busy machine can hold up any reply. */
    private double reportedShare() {
        return quantile(timed, turn -> turn.nanos() / turn.wallNanos(), 0.9);
    }

    private static double quantile(List<Turn> turns, ToDoubleFunction<Turn> figure, double share) {
        return turns.stream().mapToDouble(figure).sorted().toArray()[(int) (turns.size() * share)];
    }

    private Usage afterBacklog() {
        Usage earlier = side.usage();
        for (long waited = 0; waited < BACKLOG_LIMIT_NANOS; waited += BACKLOG_POLL_NANOS) {
            LockSupport.parkNanos(BACKLOG_POLL_NANOS);
            Usage now = side.usage();
            if (!now.since(earlier).hasBackgroundWork(BACKLOG_POLL_NANOS)) {
                return now;
            }
            earlier = now;
        }
        throw side.jvm().timeout("had threads that were still working long after its last operation.");
    }

    private double allocation(Usage used, Turn total, Pacing pacing) {
        double bytes = (double) used.allocated() / turns.size();
        double operations = total.allOperations() / turns.size();
        if (pacing.iterationNanos() > 0 && bytes < BOOKKEEPING_SHOWS_BYTES && total.operations() > 2.0 * turns.size()) {
            // An iteration that ends at once has the same bookkeeping and fewer operations.
            for (int attempt = 0; attempt < BOOKKEEPING_ATTEMPTS; attempt++) {
                Usage start = side.usage();
                double few = side.run(0).allOperations();
                if (few <= operations / 2) {
                    return Math.max(0, (bytes - side.usage().since(start).allocated()) / (operations - few));
                }
            }
        }
        return Math.max(0, bytes / operations);
    }
}
