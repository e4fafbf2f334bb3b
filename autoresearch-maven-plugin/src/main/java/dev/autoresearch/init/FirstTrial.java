package dev.autoresearch.init;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Console;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.loop.Errand;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.referee.Equipment;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.TryOut;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Completes a draft with what only a build can tell, and tries its benchmark as a session would. */
record FirstTrial(Repository repository, RunRequest project, Console console) {
    private record Result(String policy, String report) {}

    /**
     * Returns the policy's text. Whether it does or fails, nothing of the trial is left.
     *
     * @param skeleton its text by its path, if there is one; it cannot be measured yet
     */
    String settle(Draft draft, Map<String, String> skeleton) {
        try {
            return tryOut(draft, skeleton);
        } catch (UserError failed) {
            boolean didNotBuild =
                    failed.getCause() instanceof Rejection rejection && rejection.outcome() == Outcome.BUILD_FAILED;
            if (!didNotBuild || draft.text().survey().poms().size() < 2) {
                throw failed;
            }
            console.info("mvn test fails. Trying mvn package, in case its modules need each other's jars ...");
            return tryOut(draft.packaging(), skeleton);
        }
    }

    private String tryOut(Draft draft, Map<String, String> skeleton) {
        String start = draft.text().with(draft.benchmark(), List.of());
        Policy policy = load(start, draft);
        Map<String, String> files = new HashMap<>(skeleton);
        files.put(Policies.FILE_NAME, start);
        List<String> unmeasured = List.copyOf(skeleton.keySet());

        StateFolder state = new StateFolder(repository.root());
        boolean hadState = Files.exists(state.path());
        SessionFolder folder = new SessionFolder(state.create().path().resolve("init"));
        SessionLock lock = SessionLock.take(folder);
        try (lock) {
            Result result = new Errand(repository, project, console).run(folder, policy, workshop -> {
                String commit =
                        DraftTrial.commitWith(workshop, draft.text().survey().head(), files);
                console.info("Building and testing HEAD with the new policy ...");
                return workshop.begin(
                        equipment -> attempt(draft, policy, equipment, commit, unmeasured), unconfined -> {
                            console.info(
                                    "That did not work offline. Trying once as you would, to download what may be missing ...");
                            attempt(draft, policy, unconfined, commit, unmeasured);
                            console.info("That worked. Trying offline again ...");
                        });
            });
            console.info(result.report());
            return result.policy();
        } catch (Rejection rejection) {
            throw new UserError(
                    "Nothing was written. "
                            + new SecretScanner(policy.secrets()).redact(Text.printable(explain(rejection))),
                    rejection);
        } finally {
            Folders.delete(folder.path());
            if (!hadState && Folders.list(state.path()).size() == 1) {
                Folders.delete(state.path());
            }
        }
    }

    private Result attempt(Draft draft, Policy policy, Equipment equipment, String commit, List<String> unmeasured) {
        try (TryOut tryOut = new TryOut(policy, equipment, commit)) {
            Map<String, String> benchmark = new LinkedHashMap<>();
            if (policy.benchmark() == null) {
                benchmark.put("surefire", SlowTests.forGoal(tryOut.tests(), draft.goal()));
            }
            benchmark.putAll(draft.benchmark());
            String report = DraftTrial.passed(tryOut);
            List<String> sources = unmeasured;
            if (unmeasured.isEmpty()) {
                console.info(
                        "Trying the benchmark " + benchmark.values().iterator().next() + " ...");
                Policy complete = load(draft.text().with(benchmark, List.of()), draft);
                TryOut.Reading reading = tryOut.measure(Objects.requireNonNull(complete.benchmark()));
                report += " " + reading.describe();
                sources = reading.sources();
            }
            if (policy.benchmark() == null) {
                report +=
                        "\nThere is no JMH benchmark, so the time of slow tests stands in. That shows only large gains;"
                                + "\nfor a sharper measure, run init again with -Dautoresearch.skeleton=Class.method";
            }
            String text = draft.text().with(benchmark, Scope.of(tryOut.build(), sources));
            load(text, draft);
            return new Result(text, report);
        }
    }

    private Policy load(String text, Draft draft) {
        return Policies.ofText(text, repository.tree(draft.text().survey().head()), null, project.artifacts());
    }

    private static String explain(Rejection rejection) {
        if (rejection.outcome() == Outcome.TESTS_FAILED) {
            return "HEAD must pass its tests, since they guard every change:\n" + rejection.reason()
                    + "\nNext: mend them and commit, or leave a test out of all builds, as in"
                    + " '-Dautoresearch.buildArgs=-Dtest=*Test,!BrokenTest -Dsurefire.failIfNoSpecifiedTests=false'";
        }
        if (rejection.outcome() == Outcome.BUILD_FAILED) {
            return "HEAD does not build with the new files:\n" + rejection.reason()
                    + "\nNext: mend that and commit, or give the build what it needs, as in -Dautoresearch.buildArgs=-Pci";
        }
        return "The benchmark gave no result:\n" + rejection.reason()
                + "\nNext: mend it and commit; switch on its profile, as in -Dautoresearch.buildArgs=-Pbenchmark; or name"
                + " another with -Dautoresearch.jmh, -Dautoresearch.surefire or -Dautoresearch.skeleton.";
    }
}
