package dev.autoresearch.surefire;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.surefire.TestRun.Status;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TestGateTest {
    private static final Rerun NEVER = tests -> {
        throw new AssertionError("ran again: " + tests);
    };

    @Test
    void aGreenCandidateCostsNoRerun() {
        assertThat(TestGate.open(report("a b"), NEVER)
                        .judge(report("b a c"), NEVER, NEVER)
                        .passed())
                .isTrue();
    }

    @Test
    void theBaselinesFailuresAreFlakyOrFailing() {
        TestGate gate = TestGate.open(report("a! b! c~"), reruns("a! b! c", "a b! c"));

        assertThat(gate.flaky()).extracting(TestId::name).containsExactly("a", "c");
        assertThat(gate.failing()).containsExactly("T#b failed");
    }

    @Test
    void tellsNewPreExistingAndFlakyFailuresApart() {
        TestGate gate = TestGate.open(report("flaky! old! new"), reruns("flaky old! new"));

        TestVerdict verdict =
                gate.judge(report("flaky! old! new!"), reruns("flaky old! new!"), reruns("flaky old! new"));

        assertThat(verdict)
                .isEqualTo(new TestVerdict(
                        List.of("T#new failed"), List.of(), List.of("T#flaky failed"), List.of("T#old failed")));
    }

    @Test
    void aFlakyTestThatTheCandidateNeverPassesNeitherBlamesNorExcusesIt() {
        TestVerdict verdict = TestGate.open(report("a!"), reruns("a")).judge(report("a!"), reruns("a!"), NEVER);

        assertThat(verdict.regressions()).isEmpty();
        assertThat(verdict.passed()).isFalse();
    }

    @Test
    void learnsOfFlakinessThatTheBaselineDidNotShow() {
        TestGate gate = TestGate.open(report("a"), NEVER);

        assertThat(gate.judge(report("a!"), reruns("a"), reruns("a", "a!")).passed())
                .isTrue();
        assertThat(gate.flaky()).hasSize(1);
    }

    @Test
    void aTestThatIsFlakyOnlyWithTheCandidateDoesNotPass() {
        TestGate gate = TestGate.open(report("a"), NEVER);

        assertThat(gate.judge(report("a!"), reruns("a"), reruns("a")).undecided())
                .hasSize(1);
        assertThat(gate.judge(report("a~"), reruns("a"), reruns("a")).undecided())
                .hasSize(1);
        assertThat(gate.judge(report("a!"), reruns("a"), reruns("")).undecided())
                .hasSize(1);
    }

    @Test
    void aTestThatHasStoppedPassingOnBothSidesBlamesNobody() {
        TestVerdict verdict = TestGate.open(report("a"), NEVER).judge(report("a!"), reruns("a!"), reruns("a!"));

        assertThat(verdict.regressions()).isEmpty();
        assertThat(verdict.undecided()).hasSize(1);
    }

    @Test
    void fewerTestsThatAllPassAreARegression() {
        TestGate gate = TestGate.open(report("a b b c d-"), NEVER);

        assertThat(gate.judge(report("a- b d-"), reruns("a- b d-"), reruns("a b b c d-"))
                        .regressions())
                .containsExactlyInAnyOrder("T#a is now skipped", "T#b ran 1 of its 2 cases", "T#c no longer runs");
    }

    @Test
    void aNewNameIsARegressionUnlessTheIncumbentsNamesVaryToo() {
        TestGate gate = TestGate.open(report("at1"), NEVER);

        assertThat(gate.judge(report("at2"), NEVER, reruns("at3")).passed()).isTrue();
        assertThat(gate.judge(report("at2"), NEVER, reruns("at1")).passed()).isFalse();
        assertThat(gate.judge(report("at2"), NEVER, reruns("")).passed()).isFalse();
    }

    @Test
    void aClassWhoseSetUpIsFlakyIsClearedByRunningInFull() {
        TestGate gate = TestGate.open(report("a b"), NEVER);

        assertThat(gate.judge(report("!"), reruns("a b"), reruns("!")).passed()).isTrue();
        assertThat(gate.judge(report("!"), reruns("a"), NEVER).passed()).isFalse();
    }

    @Test
    void aTestClassThatTheCandidateAddsAndFailsIsItsFault() {
        assertThat(TestGate.open(report(""), NEVER)
                        .judge(report("a!"), reruns("a!"), NEVER)
                        .regressions())
                .containsExactly("T#a failed");
    }

    @Test
    void aCrashIsNeverFlaky() {
        var crashed = TestReport.merge(List.of(report("a"), new TestReport(List.of(TestRun.crash("m", "exit 1")), 0)));

        assertThat(TestGate.open(crashed, NEVER).failing()).hasSize(1);
        assertThat(TestGate.open(report("a"), NEVER)
                        .judge(crashed, NEVER, NEVER)
                        .regressions())
                .hasSize(1);
    }

    @Test
    void everyTestOfALargeProjectThatNoLongerRunsIsNamed() {
        TestReport all =
                report(IntStream.range(0, 50_000).mapToObj(i -> "t" + i).collect(joining(" ")));

        assertThat(TestGate.open(all, NEVER).judge(report("t0"), NEVER, NEVER).regressions())
                .hasSize(49_999);
    }

    /** Gives these reports in turn, and then the last again. */
    private static Rerun reruns(String... reports) {
        var queue = new ArrayDeque<>(List.of(reports));
        return tests -> report(queue.size() > 1 ? queue.remove() : queue.element());
    }

    /** Names, each marked {@code !} if it failed, {@code ~} if flaky or {@code -} if skipped. */
    private static TestReport report(String tests) {
        return new TestReport(
                Stream.of(tests.split(" "))
                        .filter(test -> !test.isEmpty())
                        .map(TestGateTest::run)
                        .toList(),
                0);
    }

    private static TestRun run(String test) {
        Status status = switch (test.charAt(test.length() - 1)) {
            case '!' -> Status.FAILED;
            case '~' -> Status.FLAKY;
            case '-' -> Status.SKIPPED;
            default -> Status.PASSED;
        };
        return new TestRun(new TestId("m", "T", test.replaceAll("\\W", "")), "T", false, status, "", 0);
    }
}
