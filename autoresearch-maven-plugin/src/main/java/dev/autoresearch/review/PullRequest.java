package dev.autoresearch.review;

import static dev.autoresearch.audit.PlainText.code;
import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Text;
import dev.autoresearch.loop.RunRecords;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.referee.Assessor.Assessment;
import dev.autoresearch.referee.Assessor.Measurement;
import dev.autoresearch.referee.Comparison;
import dev.autoresearch.stats.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What reviewers are told about one branch. Whatever an agent or the project wrote stands in code spans.
 *
 * @param notes what the session had to say about its tests
 */
record PullRequest(Group group, Assessment assessment, double minGain, List<String> notes) {
    boolean pays() {
        Measurement measurement = assessment.measurement();
        if (measurement == null) {
            return true;
        }
        Estimate estimate = measurement.comparison().estimate();
        return estimate.low() > 0 && estimate.gain() >= minGain;
    }

    /** {@code quoted} sets off the metric's name and unit. */
    String result(UnaryOperator<String> quoted) {
        Measurement measurement = assessment.measurement();
        if (measurement == null) {
            return "Not measured: the policy has no benchmark.";
        }
        Comparison comparison = measurement.comparison();
        String unit = measurement.metric().unit();
        return "%s%s %s -> %s%s (%s is better): gain %s in %s."
                .formatted(
                        pays() ? "" : shortfall(comparison.estimate()),
                        quoted.apply(measurement.metric().name()),
                        Text.number(comparison.incumbentValue()),
                        Text.number(comparison.candidateValue()),
                        unit.isEmpty() ? "" : " " + quoted.apply(unit),
                        Ids.of(measurement.metric().direction()),
                        comparison.estimate(),
                        Text.count(comparison.pairs().size(), "pair"));
    }

    /** Empty, or a sentence to follow the result wherever the branch is said to pass. */
    String caveat() {
        int failing = assessment.failingAlready().size();
        return failing == 0
                ? ""
                : " NOT COUNTED: " + Text.count(failing, "failing test") + ", which the base fails too.";
    }

    String markdown(String goal, String base, String build, int branches) {
        List<String> blocks = new ArrayList<>();
        int others = group.keeps().size() - 1;
        blocks.add("## " + code(group.leader().subject())
                + (others == 0 ? "" : " and " + Text.count(others, "related change")));
        blocks.add("Proposed in an unattended session with the goal " + code(goal) + ".");
        blocks.add("### Result");
        blocks.add(result(text -> code(text)));
        if (assessment.measurement() != null) {
            blocks.add(
                    "This branch alone was compared with its base, " + RunRecords.abbreviated(base)
                            + ", in fresh processes. The brackets hold the 95% interval."
                            + (pays()
                                    ? ""
                                    : " It may help only beside another change from the session, or gain too little to show here."));
        }
        blocks.add("### Commits");
        blocks.add(group.keeps().stream().map(PullRequest::item).collect(joining("\n")));
        blocks.add("### Checked");
        List<String> checked = new ArrayList<>(List.of(
                "Each commit obeys the project's policy.",
                "The branch passes " + code(build) + " with no other change from the session, and drops no test."));
        if (!assessment.failingAlready().isEmpty()) {
            checked.add("Not counted, since the base fails them too: "
                    + code(Text.some(assessment.failingAlready(), 5, "; ")));
        }
        if (branches > 1) {
            checked.add("It shares no file with the session's "
                    + (branches == 2 ? "other branch" : (branches - 1) + " other branches") + ".");
        }
        notes.forEach(note -> checked.add("About the whole session: " + code(Text.oneLine(note, 1000))));
        blocks.add(checked.stream().map(line -> "- " + line).collect(joining("\n")));
        blocks.add(
                "Behaviour that no test or benchmark observes can have changed, so review this as you would a stranger's work.");
        return String.join("\n\n", blocks) + "\n";
    }

    private String shortfall(Estimate estimate) {
        return estimate.high() < minGain ? "DOES NOT PAY BY ITSELF. " : "NOT SHOWN TO PAY BY ITSELF. ";
    }

    private static String item(Keep keep) {
        return "- " + code(keep.subject()) + ": " + Estimate.percent(keep.gain()) + " when it was kept."
                + (keep.caution().isEmpty() ? "" : " **Look closely:** " + code(keep.caution()));
    }
}
