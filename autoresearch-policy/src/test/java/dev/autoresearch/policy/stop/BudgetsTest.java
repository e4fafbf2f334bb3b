package dev.autoresearch.policy.stop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.StopLimits;
import dev.autoresearch.policy.StopLimits.OnFailure;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BudgetsTest {
    private static final Budgets BUDGETS = new Budgets(new StopLimits(10, 1.5, 20, 1000, 4, 0.3, 0.0, OnFailure.STOP));

    @Test
    void goesOnJustShortOfEveryLimit() {
        assertThat(BUDGETS.exhaustedBy(new Spending(9, Duration.ofSeconds(89), 3, 2, 0, 0)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "10, 0, 0, 0, MAX_RUNS, -Dautoresearch.maxRuns=20",
        "0, 90, 0, 0, MAX_MINUTES, -Dautoresearch.maxMinutes=4",
        "4, 0, 4, 0, MAX_DISCARDS, stop.maxDiscards",
        "3, 0, 3, 3, NO_IDEAS, run again"
    })
    void stopsAtALimitAndSaysHowToGoOn(int runs, int seconds, int discards, int empty, StopReason reason, String next) {
        Stop stop = BUDGETS.exhaustedBy(new Spending(runs, Duration.ofSeconds(seconds), discards, empty, 0, 0))
                .orElseThrow();

        assertThat(stop.reason()).isEqualTo(reason);
        assertThat(stop.reason().failsBuild()).isFalse();
        assertThat(stop.nextStep()).contains(next);
    }

    @Test
    void stopsWhenMoneyOrTokensAreSpentToTheLast() {
        assertThat(BUDGETS.exhaustedBy(spent(19.99, 999))).isEmpty();
        assertThat(BUDGETS.exhaustedBy(spent(20, 0)).map(Stop::reason)).hasValue(StopReason.MAX_COST);
        assertThat(BUDGETS.exhaustedBy(spent(0, 1000)).map(Stop::reason)).hasValue(StopReason.MAX_COST);
    }

    @Test
    void anAgentMaySpendOnlyWhatIsLeft() {
        assertThat(BUDGETS.left(spent(5, 300))).isEqualTo(new Funds(15, 700, Duration.ofSeconds(80)));
    }

    @ParameterizedTest
    @EnumSource(names = {"SECRET", "OFF_LIMITS", "TAMPERED", "TESTS_FAILED", "BASELINE_FAILED"})
    void aStopThatNeedsAttentionFailsTheBuild(StopReason reason) {
        assertThat(reason.failsBuild()).isTrue();
    }

    @Test
    void aTargetOfZeroIsATarget() {
        assertThat(BUDGETS.reachedBy(0.1, Direction.LOWER)).isEmpty();
        assertThat(BUDGETS.reachedBy(0, Direction.LOWER)).isPresent();
        assertThat(BUDGETS.reachedBy(-0.1, Direction.HIGHER)).isEmpty();
        assertThat(new Budgets(StopLimits.DEFAULTS).reachedBy(0, Direction.LOWER))
                .isEmpty();
    }

    private static Spending spent(double cost, long tokens) {
        return new Spending(1, Duration.ofSeconds(10), 0, 0, cost, tokens);
    }
}
