package dev.autoresearch.report;

import dev.autoresearch.io.Text;
import dev.autoresearch.overview.Chronicle;
import dev.autoresearch.overview.Row;
import dev.autoresearch.overview.ShownRun;
import dev.autoresearch.policy.Ids;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The runs since the latest baseline, in the columns of uditgoenka/autoresearch. */
final class ResultsTsv {
    private static final String HEADER =
            "iteration\ttimestamp\tcommit\tmetric\tdelta\tguard\tguard-metric\tstatus\tdescription";
    private static final String ABSENT = "-";
    private static final MathContext DIGITS = new MathContext(12);

    /** Where a formula could begin: a spreadsheet may also be set to split cells at commas and semicolons. */
    private static final Pattern FORMULA = Pattern.compile("(^|[,;])(\\p{Z}*+)(?=[-=+@＝＋－＠])");

    private ResultsTsv() {}

    static String of(Chronicle chronicle) {
        List<String> lines =
                new ArrayList<>(List.of("# metric_direction: " + Ids.of(chronicle.direction()) + "_is_better", HEADER));
        Double incumbent = null;
        for (ShownRun attempt : chronicle.segment()) {
            Row row = attempt.row();
            ShownRun.Evidence evidence = attempt.evidence();
            incumbent = row.isBaseline() ? row.metric() : incumbent;
            lines.add(String.join(
                    "\t",
                    String.valueOf(row.run()),
                    evidence.timestamp() == 0
                            ? ABSENT
                            : Instant.ofEpochSecond(evidence.timestamp() / 1000).toString(),
                    evidence.commit() == null ? ABSENT : cell(evidence.commit().replaceFirst("(.{7}).+", "$1")),
                    row.metric() == null ? ABSENT : number(row.metric(), 0),
                    row.metric() == null || incumbent == null ? ABSENT : number(row.metric(), incumbent),
                    guard(attempt, chronicle.source().isVerified()),
                    ABSENT,
                    status(attempt),
                    cell(row.hypothesis())));
            incumbent = row.isKept() ? row.metric() : incumbent;
        }
        return String.join("\n", lines) + "\n";
    }

    /** Text that a spreadsheet shows and does not evaluate. A quote could open a cell that hides what follows. */
    static String cell(String text) {
        return FORMULA.matcher(Text.oneLine(text, 1000).replace('"', '\'')).replaceAll("$1$2'");
    }

    private static String number(double value, double less) {
        return BigDecimal.valueOf(value)
                .subtract(BigDecimal.valueOf(less))
                .round(DIGITS)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String guard(ShownRun attempt, boolean verified) {
        String status = attempt.evidence().status();
        return status.equals("checks_failed") ? "fail" : verified && status.equals("keep") ? "pass" : ABSENT;
    }

    private static String status(ShownRun attempt) {
        Row row = attempt.row();
        if (row.isBaseline() || row.isKept()) {
            return row.isKept() ? "keep" : "baseline";
        }
        if (row.fork() != null) {
            return "fork-" + row.fork().branch();
        }
        return switch (row.outcome()) {
            case "no-change", "no-op" -> "no-op";
            case "no-metric", "metric-error" -> "metric-error";
            default -> attempt.evidence().status().equals("crash") ? "crash" : "discard";
        };
    }
}
