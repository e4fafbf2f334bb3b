package dev.autoresearch.surefire;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.autoresearch.surefire.TestRun.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The tests of one build, as Surefire's and Failsafe's XML reports give them.
 *
 * @param seconds the time of all test classes, their set-up included
 */
public record TestReport(List<TestRun> runs, double seconds) {
    public static final TestReport EMPTY = new TestReport(List.of(), 0);

    public static TestReport merge(List<TestReport> reports) {
        return new TestReport(
                reports.stream().flatMap(report -> report.runs.stream()).toList(),
                reports.stream().mapToDouble(TestReport::seconds).sum());
    }

    public int executed() {
        return runs.size() - (int) with(Status.SKIPPED).count();
    }

    public NavigableSet<TestId> failed() {
        return ids(Status.FAILED);
    }

    public NavigableSet<TestId> ids(Status status) {
        return with(status).map(TestRun::id).collect(toCollection(TreeSet::new));
    }

    /** A line for each failed test. */
    public List<String> failures() {
        return with(Status.FAILED).map(TestRun::describe).toList();
    }

    /** A line for each test that fails, and for each that the baseline ran and this build drops or skips. */
    public List<String> regressionsSince(TestReport baseline) {
        List<String> lines = new ArrayList<>(failures());
        lines.addAll(missingSince(baseline).values());
        return lines;
    }

    /** The tests that ran less often than in the baseline, each with a line that says so. */
    NavigableMap<TestId, String> missingSince(TestReport baseline) {
        Map<TestId, Long> now = executions();
        NavigableSet<TestId> skipped = ids(Status.SKIPPED);
        NavigableMap<TestId, String> missing = new TreeMap<>();
        baseline.executions().forEach((id, before) -> {
            long count = now.getOrDefault(id, 0L);
            if (count < before) {
                String gone = skipped.contains(id) ? " is now skipped" : " no longer runs";
                missing.put(id, id + (count == 0 ? gone : " ran " + count + " of its " + before + " cases"));
            }
        });
        return missing;
    }

    Stream<TestRun> with(Status status) {
        return runs.stream().filter(run -> run.status() == status);
    }

    private Map<TestId, Long> executions() {
        return runs.stream().filter(run -> run.status() != Status.SKIPPED).collect(groupingBy(TestRun::id, counting()));
    }
}
