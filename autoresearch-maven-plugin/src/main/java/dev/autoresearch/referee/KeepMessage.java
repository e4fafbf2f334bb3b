package dev.autoresearch.referee;

import dev.autoresearch.io.Text;
import dev.autoresearch.measure.Metric;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.surefire.TestReport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A kept commit's message: the hypothesis, and the evidence in trailers. */
final class KeepMessage {
    private static final int LONGEST_SUBJECT = 100;

    /** With these a subject would switch off the CI that audits it, or be folded into another commit. */
    private static final Pattern CI_DIRECTIVE =
            Pattern.compile("(?i)\\[([^\\]]*(?:skip|no ci)[^\\]]*)]|\\*\\*\\*(NO_CI)\\*\\*\\*");

    private static final Pattern GIT_DIRECTIVE = Pattern.compile("^(fixup|squash|amend)!");

    private KeepMessage() {}

    static String of(Candidate candidate, Metric metric, Comparison comparison, int tests, @Nullable String review) {
        return """
                %s

                Autoresearch-Run: %s
                Autoresearch-Metric: %s %s -> %s (%s is better)
                Autoresearch-Gain: %s
                Autoresearch-Pairs: %s
                Autoresearch-Tests: %s passed
                %s""".formatted(
                        subject(candidate.hypothesis()),
                        candidate.run(),
                        Text.oneLine(metric.name(), LONGEST_SUBJECT),
                        Text.number(comparison.incumbentValue()),
                        (Text.number(comparison.candidateValue()) + " " + metric.unit()).strip(),
                        Ids.of(metric.direction()),
                        comparison.estimate(),
                        comparison.pairs().size(),
                        tests,
                        review == null ? "" : "Autoresearch-Review: " + review + "\n");
    }

    static String of(Candidate candidate, String playbook, TestReport tests) {
        int failed = tests.failures().size();
        return """
                %s

                Autoresearch-Run: %s
                Autoresearch-Playbook: %s
                Autoresearch-Tests: %s passed%s
                """.formatted(
                        subject(candidate.hypothesis()),
                        candidate.run(),
                        playbook,
                        tests.executed() - failed,
                        failed == 0 ? "" : ", " + failed + " failed");
    }

    static String subject(String hypothesis) {
        String line = Text.oneLine(hypothesis, LONGEST_SUBJECT);
        return GIT_DIRECTIVE
                .matcher(CI_DIRECTIVE.matcher(line).replaceAll("($1$2)"))
                .replaceFirst("$1:");
    }
}
