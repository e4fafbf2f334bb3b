package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.MavenOnPath;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.measure.MachineLock;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import java.time.Duration;
import java.util.Map;

/** The policy's {@code checks}, which run at the root of a built tree. */
record Checks(Policy policy, Equipment equipment) {
    private static final Duration TIMEOUT = Duration.ofMinutes(30);

    void requirePassed(Build build) {
        String classPath = ClassPaths.join(build.testClassPath());
        for (Command command : policy.checks()) {
            MachineLock.Hold hold = equipment.lock().shared();
            try (hold) {
                Completion completion = equipment
                        .runner()
                        .run(Invocation.of(command.arguments(), build.root(), TIMEOUT)
                                .withEnvironment(new MavenOnPath(equipment.maven()).environmentFor(build.root()))
                                .withEnvironment(Map.of("CLASSPATH", classPath)));
                if (!completion.succeeded()) {
                    throw new Rejection(
                            completion.timedOut() ? Outcome.TIMEOUT : Outcome.TESTS_FAILED,
                            ("the check `" + command + "` " + completion.ending() + "\n" + completion.tail(20))
                                    .strip());
                }
            }
        }
    }
}
