package dev.autoresearch.surefire;

import dev.autoresearch.surefire.TestRun.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A report by test and by class. One crash can put each of a hundred thousand tests in question. */
final class ReportIndex {
    private final Map<TestId, List<Status>> outcomes = new HashMap<>();
    private final Map<String, Integer> executedBySuite = new HashMap<>();
    private final Set<String> failedSuites = new HashSet<>();

    ReportIndex(TestReport report) {
        for (TestRun run : report.runs()) {
            boolean executed = run.status() != Status.SKIPPED;
            executedBySuite.merge(run.suite(), executed ? 1 : 0, Integer::sum);
            if (executed) {
                outcomes.computeIfAbsent(run.id(), id -> new ArrayList<>()).add(run.status());
            }
            if (run.status() == Status.FAILED) {
                failedSuites.add(run.suite());
            }
        }
    }

    /** Of each case of a test that was not skipped. */
    List<Status> outcomesOf(TestId test) {
        return outcomes.getOrDefault(test, List.of());
    }

    /** Whether the class is in the report at all, if only with skipped tests. */
    boolean mentions(String suite) {
        return executedBySuite.containsKey(suite);
    }

    int executedIn(String suite) {
        return executedBySuite.getOrDefault(suite, 0);
    }

    boolean hasFailureIn(String suite) {
        return failedSuites.contains(suite);
    }
}
