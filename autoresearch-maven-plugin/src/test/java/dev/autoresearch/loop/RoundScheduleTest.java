package dev.autoresearch.loop;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.stop.Funds;
import dev.autoresearch.policy.stop.Spending;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundScheduleTest {
    @ParameterizedTest
    @CsvSource({
        "50, 4, 3, '[17, 33]'",
        "100, 4, 6, '[33, 66]'",
        "11, 2, 2, [6]",
        "12, 4, 2, [4]",
        "10, 4, 2, []",
        "50, 0, 3, []"
    })
    void roundsComeAtTheirMarksWhereTheyFit(int maxRuns, int branches, int runsEach, String starts) {
        var schedule = new RoundSchedule(maxRuns, branches);

        assertThat(schedule.runsEach()).isEqualTo(runsEach);
        assertThat(starts(schedule, Integer.MAX_VALUE)).hasToString(starts);
    }

    @Test
    void anEarlyRoundTakesThePlaceOfTheNextScheduledOne() {
        var schedule = new RoundSchedule(50, 4);

        assertThat(schedule.isDue(8, 0, 4)).isFalse();
        assertThat(schedule.isDue(8, 0, 5)).isTrue();
        assertThat(schedule.isDue(20, 1, 0)).isFalse();
        assertThat(schedule.isDue(33, 1, 0)).isTrue();
    }

    @Test
    void aRoundMustFitTheMoneyTheTokensAndTheTime() {
        var schedule = new RoundSchedule(50, 4);
        var spent = new Spending(6, Duration.ZERO, 0, 0, 3, 600);

        assertThat(List.of(
                        new Funds(6, 1200, ofMinutes(27)),
                        new Funds(5.9, 1200, ofMinutes(27)),
                        new Funds(6, 1199, ofMinutes(27)),
                        new Funds(6, 1200, ofMinutes(26))))
                .map(left -> schedule.fits(spent, left, new Pace(ofMinutes(5), ofMinutes(1))))
                .containsExactly(true, false, false, false);
    }

    @Property(seed = "8")
    void noRoundRunsPastTheBudget(
            @ForAll @IntRange(min = 1, max = 400) int maxRuns,
            @ForAll @IntRange(max = 12) int branches,
            @ForAll @IntRange(max = 400) int lastKeep) {
        var schedule = new RoundSchedule(maxRuns, branches);

        assertThat(starts(schedule, lastKeep)).allMatch(start -> start + branches * schedule.runsEach() <= maxRuns);
    }

    /** Of the rounds in a session whose every run up to {@code lastKeep} is kept, and none after. */
    private static List<Integer> starts(RoundSchedule schedule, int lastKeep) {
        List<Integer> starts = new ArrayList<>();
        for (int runs = 0, stall = 0; runs < schedule.maxRuns(); ) {
            var spent = new Spending(runs, Duration.ZERO, 0, 0, 0, 0);
            if (schedule.isDue(runs, starts.size(), stall)
                    && schedule.fits(spent, Funds.UNLIMITED, Pace.of(List.of()))) {
                starts.add(runs);
                runs += schedule.branches() * schedule.runsEach();
                stall = 0;
            } else {
                stall = ++runs > lastKeep ? stall + 1 : 0;
            }
        }
        return starts;
    }
}
