package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.surefire.TestReport;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a tree fares in a clean build.
 *
 * @param build null where it is broken
 * @param failures what keeps it from the next level
 * @param warnings the compiler's, each beginning with its file
 */
public record Standing(
        String tree,
        Level level,
        @Nullable Build build,
        TestReport tests,
        List<String> failures,
        List<String> warnings) {

    /** Worst first. */
    public enum Level {
        BROKEN,
        FAILS_TESTS,
        FAILS_CHECKS,
        GREEN
    }

    public boolean isGreen() {
        return level == Level.GREEN;
    }

    /** Throws a {@link Rejection} where no test ran. */
    public void requireGuarded() {
        if (tests.executed() == 0) {
            throw new Rejection(Outcome.TESTS_FAILED, "its build ran no test, so nothing guards the change");
        }
    }
}
