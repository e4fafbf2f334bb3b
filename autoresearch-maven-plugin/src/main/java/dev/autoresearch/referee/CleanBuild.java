package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuildResult;
import dev.autoresearch.io.Text;
import dev.autoresearch.measure.MachineLock;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.surefire.Rerun;
import dev.autoresearch.surefire.TestGate;
import dev.autoresearch.surefire.TestId;
import dev.autoresearch.surefire.TestReport;
import dev.autoresearch.surefire.TestRun;
import dev.autoresearch.surefire.TestVerdict;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The gate before every keep: a clean Maven build, judged by its test reports, and then the policy's checks. */
final class CleanBuild {
    private final Arena arena;
    private final MachineLock lock;
    final Checks checks;
    private TestGate gate = TestGate.open(TestReport.EMPTY, tests -> TestReport.EMPTY);
    private TestReport incumbent = TestReport.EMPTY;
    private TestReport challenger = TestReport.EMPTY;

    CleanBuild(Arena arena, Policy policy, Equipment equipment) {
        this.arena = arena;
        this.lock = equipment.lock();
        this.checks = new Checks(policy, equipment);
    }

    /** Builds the arena's first commit and makes it the incumbent, if it passes. */
    Build baseline() {
        Build build = baselineAsItIs();
        rejectOn(gate.failing(), Outcome.TESTS_FAILED);
        checks.requirePassed(build);
        return build;
    }

    /** The same, where tests that fail already are only to be told from those that newly do. */
    Build baselineAsItIs() {
        Build build = verify(arena.commit());
        gate = TestGate.open(challenger, rerun(build));
        if (challenger.executed() == 0) {
            rejectOn(gate.failing(), Outcome.TESTS_FAILED);
            throw new Rejection(Outcome.TESTS_FAILED, "its build ran no test, so nothing would guard a change");
        }
        incumbent = challenger;
        arena.promote(build, arena.commit());
        return build;
    }

    Build candidate(String tree) {
        Build build = verify(tree);
        requirePassed(judgeTests(build));
        checks.requirePassed(build);
        return build;
    }

    /** Holds the tests of the build that {@link #verify} has just made to the incumbent's. */
    TestVerdict judgeTests(Build build) {
        return gate.judge(challenger, rerun(build), rerun(arena.incumbent()));
    }

    /** As the gate of a keep, but it leaves new test classes, which may be meant to fail, to the caller. */
    void requireKnownTestsHold(Build build) {
        Set<String> known = incumbent.runs().stream().map(TestRun::suite).collect(Collectors.toSet());
        List<TestRun> runs = challenger.runs().stream()
                .filter(run -> run.suite().isEmpty() || known.contains(run.suite()))
                .toList();
        requirePassed(gate.judge(new TestReport(runs, challenger.seconds()), rerun(build), rerun(arena.incumbent())));
    }

    /** The report of the build that {@link #verify} has just made. */
    TestReport latestTests() {
        return challenger;
    }

    /** Holds later candidates to the latest one's tests, and takes those that failed for failing already. */
    void acceptAsItIs() {
        incumbent = challenger;
        gate = TestGate.open(challenger, tests -> TestReport.EMPTY);
    }

    /** Holds later candidates to the tests that the latest one ran, and returns their number. */
    int accept() {
        incumbent = challenger;
        gate.advance(challenger);
        return tests();
    }

    /** The incumbent's tests. */
    TestReport report() {
        return incumbent;
    }

    int tests() {
        return incumbent.executed();
    }

    List<TestId> flakyTests() {
        return gate.flaky();
    }

    static Build built(BuildResult result) {
        if (result instanceof BuildResult.Broken broken) {
            throw new Rejection(broken.timedOut() ? Outcome.TIMEOUT : Outcome.BUILD_FAILED, broken.message());
        }
        if (result instanceof BuildResult.TestsFailed failed) {
            throw new Rejection(Outcome.TESTS_FAILED, failed.message());
        }
        return ((BuildResult.Built) result).build();
    }

    /** Failed tests are left for the gate to judge. */
    Build verify(String tree) {
        BuildResult result = arena.verify(tree);
        if (result instanceof BuildResult.TestsFailed failed) {
            challenger = failed.tests();
            return failed.build();
        }
        Build build = built(result);
        challenger = ((BuildResult.Built) result).tests();
        return build;
    }

    Rerun rerun(Build build) {
        return tests -> lock.shared().during(() -> arena.builder().rerun(build).run(tests));
    }

    private static void requirePassed(TestVerdict verdict) {
        rejectOn(verdict.regressions(), Outcome.TESTS_FAILED);
        rejectOn(verdict.undecided(), Outcome.INCONCLUSIVE);
    }

    private static void rejectOn(List<String> problems, Outcome outcome) {
        if (!problems.isEmpty()) {
            throw new Rejection(outcome, Text.some(problems, 10, "\n"));
        }
    }
}
