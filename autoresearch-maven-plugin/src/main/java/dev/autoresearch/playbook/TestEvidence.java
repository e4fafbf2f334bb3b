package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.referee.Acceptance;
import dev.autoresearch.referee.Bench;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Standing;
import dev.autoresearch.surefire.TestReport;
import dev.autoresearch.surefire.TestRun;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds a new test to what its claim says of it. */
record TestEvidence(Bench bench, Note claim, boolean mustFail) implements Acceptance {
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierPart}+");

    /** What any failed assertion says. */
    private static final Pattern COMMONPLACE = Pattern.compile("[\\w.]*(assertion\\w*error|comparisonfailure)"
            + "|\\b(java\\.lang|expected|expecting|actual|but|was|to|be|exception|error|fails?|failed|failure)\\b"
            + "|[^\\p{L}\\p{N}]");

    @Override
    public void screen(Change change) {
        Set<String> words = change.files().stream()
                .flatMap(file -> Stream.ofNullable(file.after()))
                .map(FileVersion::bytes)
                .flatMap(source -> NAME.matcher(new String(source, UTF_8)).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
        boolean usesMainCode = change.before().paths().stream()
                .filter(path -> path.endsWith(".java") && !("/" + path).contains("/src/test/"))
                .map(path -> path.substring(path.lastIndexOf('/') + 1, path.length() - ".java".length()))
                .anyMatch(words::contains);
        if (!usesMainCode) {
            throw unproven("its test names no class of the main code");
        }
        if (mustFail && !isTelling(claim.get("failure"))) {
            throw unproven("the failure that it states would fit any failed test");
        }
    }

    @Override
    public String accept(Standing before, Standing after) {
        Set<String> known = before.tests().runs().stream().map(TestRun::suite).collect(Collectors.toSet());
        List<TestRun> added = after.tests().runs().stream()
                .filter(run -> !known.contains(run.suite()) && run.status() != TestRun.Status.SKIPPED)
                .toList();
        if (added.stream().noneMatch(this::isClaimed)) {
            throw unproven("the build ran no new test in " + claim.get("test"));
        }
        List<TestRun> failed = added.stream()
                .filter(run -> run.status() != TestRun.Status.PASSED)
                .toList();
        return mustFail ? acceptFailure(after, failed) : acceptPass(before, after, added.size(), failed);
    }

    static boolean isTelling(String failure) {
        return !COMMONPLACE
                .matcher(failure.toLowerCase(Locale.ROOT))
                .replaceAll("")
                .isEmpty();
    }

    private String acceptFailure(Standing after, List<TestRun> failed) {
        if (failed.isEmpty()) {
            throw unproven("its test passes");
        }
        for (TestRun run : failed) {
            if (!isClaimed(run) || !failsAsStated(run)) {
                throw unproven("its test fails for another reason than the one stated: " + run.describe());
            }
        }
        TestReport again = bench.rerun(after, failed);
        if (!again.failed().containsAll(failed.stream().map(TestRun::id).toList())) {
            throw unproven("its test did not fail when it ran again");
        }
        return failed.get(0).describe();
    }

    private static String acceptPass(Standing before, Standing after, int added, List<TestRun> failed) {
        if (!failed.isEmpty()) {
            throw new Rejection(
                    Outcome.EXPOSED,
                    Text.some(failed.stream().map(TestRun::describe).toList(), 10, "\n"));
        }
        if (after.level().compareTo(before.level()) < 0) {
            throw new Rejection(Outcome.TESTS_FAILED, Text.some(after.failures(), 10, "\n"));
        }
        return Text.count(added, "new test") + " passed";
    }

    private boolean isClaimed(TestRun run) {
        String suite = "." + run.suite().replaceFirst("\\$.*", "");
        return suite.endsWith("." + claim.get("test").replaceFirst("#.*", ""));
    }

    private boolean failsAsStated(TestRun run) {
        return plain(run.message()).contains(plain(claim.get("failure")));
    }

    /** A report has no colon between an exception's class and its message, and an agent will write one. */
    private static String plain(String message) {
        return message.toLowerCase(Locale.ROOT).replaceAll("[\\s:]+", "");
    }

    private static Rejection unproven(String why) {
        return new Rejection(Outcome.UNPROVEN, why);
    }
}
