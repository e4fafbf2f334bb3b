package dev.autoresearch.loop;

import dev.autoresearch.policy.stop.Funds;
import dev.autoresearch.policy.stop.Spending;
import java.util.List;

/** When fork rounds come, and how long they are. */
record RoundSchedule(int maxRuns, int branches) {
    static final int RUNS_THAT_STALL = 5;
    private static final int FEWEST_RUNS_FOR_TWO_ROUNDS = 12;

    int runsEach() {
        return Math.max(2, share(0.06));
    }

    /** An early round takes the place of the next scheduled one, since both are counted in {@code held}. */
    boolean isDue(int runs, int held, int stall) {
        List<Integer> marks =
                maxRuns < FEWEST_RUNS_FOR_TWO_ROUNDS ? List.of(share(0.5)) : List.of(share(0.33), share(0.66));
        return branches > 0 && (stall >= RUNS_THAT_STALL || (held < marks.size() && runs >= marks.get(held)));
    }

    /** Whether the budgets have room for a whole round, going by the runs so far. */
    boolean fits(Spending spent, Funds left, Pace pace) {
        long runs = (long) branches * runsEach();
        double growth = (double) runs / Math.max(1, spent.runs());
        return spent.runs() + runs <= maxRuns
                && spent.cost() * growth <= left.cost()
                && spent.tokens() * growth <= left.tokens()
                && pace.step(branches).multipliedBy(runsEach()).compareTo(left.time()) <= 0;
    }

    private int share(double fraction) {
        return (int) Math.round(fraction * maxRuns);
    }
}
