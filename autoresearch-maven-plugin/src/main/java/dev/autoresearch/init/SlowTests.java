package dev.autoresearch.init;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingDouble;

import dev.autoresearch.policy.UserError;
import dev.autoresearch.surefire.TestReport;
import dev.autoresearch.surefire.TestRun;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Picks the test classes whose time stands in for a benchmark. */
final class SlowTests {
    /** Below this, a class's time is mostly that of loading it. */
    private static final double FEWEST_SECONDS = 0.2;

    private static final int MOST_CLASSES = 3;

    private SlowTests() {}

    /** Of the slow classes, the slowest that the goal comes closest to naming, as a pattern for {@code -Dtest}. */
    static String forGoal(TestReport report, GoalWords goal) {
        Map<String, Double> seconds = report.runs().stream()
                .filter(test -> test.status() == TestRun.Status.PASSED && !test.integration())
                .collect(groupingBy(
                        test -> test.suite().replaceFirst("\\$.*", ""), TreeMap::new, summingDouble(TestRun::seconds)));
        List<String> slow = seconds.entrySet().stream()
                .filter(suite -> suite.getValue() >= FEWEST_SECONDS)
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        if (slow.isEmpty()) {
            throw new UserError(
                    "There is nothing to measure: the project has no JMH benchmark, and no test class takes "
                            + FEWEST_SECONDS
                            + " s.\nTo have a benchmark begun for you, run again with the method to improve:"
                            + " -Dautoresearch.skeleton=CsvParser.parse");
        }
        return goal.closest(slow, SlowTests::simpleName).stream()
                .limit(MOST_CLASSES)
                .map(suite -> shortestName(suite, List.copyOf(seconds.keySet())))
                .collect(joining(","));
    }

    private static String shortestName(String suite, List<String> all) {
        String simple = simpleName(suite);
        return all.stream().map(SlowTests::simpleName).filter(simple::equals).count() == 1 ? simple : suite;
    }

    private static String simpleName(String suite) {
        return suite.substring(suite.lastIndexOf('.') + 1);
    }
}
