package dev.autoresearch.surefire;

import static java.util.stream.Collectors.toSet;

import dev.autoresearch.surefire.TestRun.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/**
 * Holds candidates to the baseline's tests. Only what failed is run again. A flaky test never convicts a candidate,
 * and never clears one that has not passed it.
 */
public final class TestGate {
    private static final int RERUNS = 5;

    private TestReport baseline;
    private ReportIndex expected;
    private final Set<TestId> flaky = new TreeSet<>();
    private final Map<TestId, TestRun> failing = new TreeMap<>();

    private TestGate(TestReport baseline) {
        this.baseline = baseline;
        this.expected = new ReportIndex(baseline);
    }

    /** Takes the baseline's report, and sorts its failures into flaky and failing. */
    public static TestGate open(TestReport baseline, Rerun rerun) {
        var gate = new TestGate(baseline);
        List<TestRun> failures = baseline.with(Status.FAILED).toList();
        gate.flaky.addAll(baseline.ids(Status.FLAKY));
        gate.flaky.addAll(rerunUntil(gate::passes, withoutCrashes(failures), rerun));
        failures.stream()
                .filter(test -> !gate.flaky.contains(test.id()))
                .forEach(test -> gate.failing.put(test.id(), test));
        return gate;
    }

    /** A line for each test that the baseline failed at every attempt. */
    public List<String> failing() {
        return failing.values().stream().map(TestRun::describe).toList();
    }

    /** The tests seen so far to both pass and fail on code that was not a candidate's. */
    public List<TestId> flaky() {
        return List.copyOf(flaky);
    }

    /** Holds later candidates to the tests of one that was kept, which may have added some. */
    public void advance(TestReport kept) {
        // With a flaky failure in it, a report may lack tests that never started.
        if (kept.failed().isEmpty() && kept.executed() >= baseline.executed()) {
            baseline = kept;
            expected = new ReportIndex(kept);
            failing.clear();
        }
    }

    /** Judges the report of a candidate's clean build. It runs nothing again unless something failed or is missing. */
    public TestVerdict judge(TestReport report, Rerun candidate, Rerun incumbent) {
        var verdict = new TestVerdict(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Map<TestId, TestRun> suspects = new TreeMap<>();
        Map<TestId, String> missing = report.missingSince(baseline);
        // A class that fails as a whole is reported under a name that is gone once it is mended.
        missing.keySet()
                .removeIf(id -> isWholeClass(id) && expected.outcomesOf(id).contains(Status.FAILED));
        for (TestRun test : report.runs()) {
            boolean failed = test.status() == Status.FAILED || test.status() == Status.FLAKY;
            if (failed && failing.containsKey(test.id())) {
                verdict.preExisting().add(test.describe());
            } else if (test.isCrash()) {
                verdict.regressions().add(test.describe());
            } else if (failed || (test.status() == Status.SKIPPED && missing.containsKey(test.id()))) {
                suspects.putIfAbsent(test.id(), test);
            }
        }
        // Tests that never started because their class failed share its fate.
        Set<String> failedSuites = suspects.values().stream()
                .filter(test -> isWholeClass(test.id()))
                .map(TestRun::suite)
                .collect(toSet());
        List<TestRun> dropped = baseline.runs().stream()
                .filter(test -> missing.containsKey(test.id()) && !suspects.containsKey(test.id()))
                .filter(test -> !failedSuites.contains(test.suite()))
                .toList();
        Set<TestId> renamed = renamedByEveryRun(dropped, new ReportIndex(report), incumbent);
        dropped.stream()
                .map(TestRun::id)
                .distinct()
                .filter(id -> !renamed.contains(id))
                .forEach(id -> verdict.regressions().add(missing.get(id)));
        weigh(suspects.values(), candidate, incumbent, verdict);
        return new TestVerdict(
                List.copyOf(verdict.regressions()),
                List.copyOf(verdict.undecided()),
                List.copyOf(verdict.flaky()),
                List.copyOf(verdict.preExisting()));
    }

    private void weigh(Collection<TestRun> suspects, Rerun candidate, Rerun incumbent, TestVerdict verdict) {
        Set<TestId> recovered = rerunUntil(this::passes, suspects, candidate);
        List<TestRun> unknown = suspects.stream()
                .filter(test -> !flaky.contains(test.id()) && !isInNewClass(test))
                .toList();
        Set<TestId> passedOnIncumbent = new HashSet<>();
        Set<TestId> failedOnIncumbent = new HashSet<>();
        // One pass on the incumbent convicts a steady failure. A passing one is cleared only by a failure there.
        rerunUntil(
                (report, test) -> {
                    if (passes(report, test)) {
                        passedOnIncumbent.add(test.id());
                    } else if (report.mentions(test.suite())) {
                        failedOnIncumbent.add(test.id());
                    }
                    if (report.outcomesOf(test.id()).contains(Status.FLAKY)) {
                        failedOnIncumbent.add(test.id());
                    }
                    return (recovered.contains(test.id()) ? failedOnIncumbent : passedOnIncumbent).contains(test.id());
                },
                unknown,
                incumbent);
        for (TestRun test : suspects) {
            TestId id = test.id();
            if (failedOnIncumbent.contains(id) && (recovered.contains(id) || passedOnIncumbent.contains(id))) {
                flaky.add(id);
            }
            if (recovered.contains(id) && flaky.contains(id)) {
                verdict.flaky().add(test.describe());
            } else if (recovered.contains(id)) {
                verdict.undecided()
                        .add(test.describe() + " (it passed when run again, but never failed without the change)");
            } else if (flaky.contains(id)) {
                verdict.undecided().add(test.describe() + " (it is flaky, but never passed with the change)");
            } else if (passedOnIncumbent.contains(id) || isInNewClass(test)) {
                verdict.regressions().add(test.describe());
            } else {
                verdict.undecided().add(test.describe() + " (it now does not pass without the change either)");
            }
        }
    }

    /** A name with a time or a random value in it is gone on the incumbent too, while its class runs as many tests. */
    private Set<TestId> renamedByEveryRun(List<TestRun> dropped, ReportIndex report, Rerun incumbent) {
        List<TestRun> replaced =
                dropped.stream().filter(test -> ranInFull(report, test.suite())).toList();
        if (replaced.isEmpty()) {
            return Set.of();
        }
        var again = new ReportIndex(incumbent.run(replaced));
        return replaced.stream()
                .filter(test -> !ranEveryCase(again, test.id()) && ranInFull(again, test.suite()))
                .map(TestRun::id)
                .collect(toSet());
    }

    private boolean passes(ReportIndex report, TestRun test) {
        List<Status> outcomes = report.outcomesOf(test.id());
        if (outcomes.isEmpty()) {
            // Its name varies, or stood for the whole class.
            return test.status() != Status.SKIPPED
                    && ranInFull(report, test.suite())
                    && !report.hasFailureIn(test.suite());
        }
        return ranEveryCase(report, test.id()) && !outcomes.contains(Status.FAILED);
    }

    private boolean isInNewClass(TestRun test) {
        return expected.executedIn(test.suite()) == 0;
    }

    private boolean ranEveryCase(ReportIndex report, TestId test) {
        return report.outcomesOf(test).size() >= expected.outcomesOf(test).size();
    }

    private boolean ranInFull(ReportIndex report, String suite) {
        return report.executedIn(suite) >= Math.max(1, expected.executedIn(suite));
    }

    private static boolean isWholeClass(TestId id) {
        return List.of("", id.className(), "initializationError").contains(id.name());
    }

    private static List<TestRun> withoutCrashes(List<TestRun> tests) {
        return tests.stream().filter(test -> !test.isCrash()).toList();
    }

    /** The tests of which a condition held in some rerun. Each is run only until it does. */
    private static Set<TestId> rerunUntil(
            BiPredicate<ReportIndex, TestRun> condition, Collection<TestRun> tests, Rerun rerun) {
        Set<TestId> held = new HashSet<>();
        List<TestRun> open = List.copyOf(tests);
        for (int attempt = 0; attempt < RERUNS && !open.isEmpty(); attempt++) {
            var report = new ReportIndex(rerun.run(open));
            open.stream().filter(test -> condition.test(report, test)).forEach(test -> held.add(test.id()));
            open = open.stream().filter(test -> !held.contains(test.id())).toList();
        }
        return held;
    }
}
