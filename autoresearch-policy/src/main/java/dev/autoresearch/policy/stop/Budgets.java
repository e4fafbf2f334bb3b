package dev.autoresearch.policy.stop;

import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.StopLimits;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** The policy's stop conditions, held against what a session has spent and reached. */
public record Budgets(StopLimits limits) {
    private static final int MOST_EMPTY_PROPOSALS = 3;

    public Optional<Stop> exhaustedBy(Spending spent) {
        if (spent.emptyInARow() >= MOST_EMPTY_PROPOSALS) {
            return Optional.of(new Stop(
                    StopReason.NO_IDEAS,
                    spent.emptyInARow() + " proposals in a row changed nothing.",
                    "Check that the agent can edit its worktree, or widen the policy's scope, and run again."));
        }
        if (spent.runs() >= limits.maxRuns()) {
            return Optional.of(new Stop(
                    StopReason.MAX_RUNS,
                    "The session has used " + spent.runs() + " of " + limits.maxRuns() + " runs.",
                    "To go on, run again with -Dautoresearch.maxRuns="
                            + (spent.runs() + Math.max(1, limits.maxRuns()))));
        }
        if (spent.time().compareTo(time()) >= 0) {
            return Optional.of(outOfTime(spent));
        }
        Optional<Stop> outOfFunds = outOfFunds(spent);
        if (outOfFunds.isPresent()) {
            return outOfFunds;
        }
        if (spent.discardsInARow() >= limits.maxDiscards()) {
            return Optional.of(new Stop(
                    StopReason.MAX_DISCARDS,
                    "The last " + spent.discardsInARow() + " runs kept nothing.",
                    "To go on, raise stop.maxDiscards in the policy, commit it and run again."));
        }
        return Optional.empty();
    }

    public Optional<Stop> outOfFunds(Spending spent) {
        if (spent.cost() >= limits.maxCost()) {
            return Optional.of(new Stop(
                    StopReason.MAX_COST,
                    String.format(
                            Locale.ROOT, "The agent has cost $%.2f of $%s.", spent.cost(), plain(limits.maxCost())),
                    "To go on, raise stop.maxCost in the policy, commit it and run again."));
        }
        if (spent.tokens() >= limits.maxTokens()) {
            return Optional.of(new Stop(
                    StopReason.MAX_COST,
                    "The agent has used " + spent.tokens() + " of " + limits.maxTokens() + " tokens.",
                    "To go on, raise stop.maxTokens in the policy, commit it and run again."));
        }
        return Optional.empty();
    }

    public Funds left(Spending spent) {
        return new Funds(
                limits.maxCost() - spent.cost(), limits.maxTokens() - spent.tokens(), time().minus(spent.time()));
    }

    public Optional<Stop> reachedBy(double best, Direction direction) {
        Double target = limits.target();
        if (target == null || !direction.reaches(best, target)) {
            return Optional.empty();
        }
        return Optional.of(new Stop(
                StopReason.TARGET,
                "The metric has reached the target of " + plain(target) + ".",
                "To go further, change stop.target in the policy, commit it and run again."));
    }

    public Duration time() {
        return Duration.ofMillis(Math.round(limits.maxMinutes() * 60_000));
    }

    public Stop outOfTime(Spending spent) {
        long more = spent.time().toMinutes() + 1 + (long) Math.ceil(limits.maxMinutes());
        return new Stop(
                StopReason.MAX_MINUTES,
                "The session has used its " + plain(limits.maxMinutes()) + " minutes.",
                "To go on, run again with -Dautoresearch.maxMinutes=" + more);
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
