package dev.autoresearch.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.audit.AuditReport.Entry;
import dev.autoresearch.audit.AuditReport.Verdict;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.rules.Auditor;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;

/** The report for code scanning tools, in SARIF 2.1.0. */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    public record Rule(String id, String summary, String help) {}

    /** Its level is {@code error}, {@code warning} or {@code note}. */
    public record Result(String rule, String level, String text, String path, int line, String fingerprint) {}

    private SarifReport() {}

    static JsonObject render(AuditReport report) {
        return render(
                Stream.of(RuleId.values())
                        .map(rule -> new Rule(rule.id(), Auditor.summary(rule), Auditor.remedy(rule)))
                        .toList(),
                report.findings().stream().map(SarifReport::resultOf).toList(),
                report.verdict() == Verdict.PASS || report.verdict() == Verdict.FAIL,
                report.errors(),
                report.notes());
    }

    /** {@code checked} says whether the tool got through its work. */
    public static JsonObject render(
            List<Rule> rules, List<Result> results, boolean checked, List<String> errors, List<String> notes) {
        JsonObject driver = object("name", "autoresearch");
        driver.add("rules", array(rules.stream().map(SarifReport::rule)));
        JsonObject run = object("tool", object("driver", driver));
        run.add("invocations", array(Stream.of(invocation(checked, errors, notes))));
        run.add("results", array(results.stream().map(SarifReport::result)));
        JsonObject log = object("$schema", SCHEMA);
        log.addProperty("version", "2.1.0");
        log.add("runs", array(Stream.of(run)));
        return log;
    }

    private static JsonObject rule(Rule rule) {
        JsonObject json = object("id", rule.id());
        json.add("shortDescription", object("text", rule.summary()));
        json.add("help", object("text", rule.help()));
        return json;
    }

    private static JsonObject invocation(boolean checked, List<String> errors, List<String> notes) {
        JsonObject json = object("executionSuccessful", new JsonPrimitive(checked));
        json.add(
                "toolExecutionNotifications",
                array(Stream.concat(
                        errors.stream().map(error -> message("error", error)),
                        notes.stream().map(note -> message("note", note)))));
        return json;
    }

    private static Result resultOf(Entry entry) {
        Finding finding = entry.finding();
        // GitHub refuses a result that has no location, so one about a whole change points at the policy.
        return new Result(
                finding.rule().id(),
                "error",
                finding.message() + " (" + entry.origin() + ")",
                finding.path().isEmpty() ? Policies.FILE_NAME : finding.path(),
                finding.line(),
                finding.fingerprint());
    }

    private static JsonObject result(Result result) {
        JsonObject json = message(result.level(), result.text());
        json.addProperty("ruleId", result.rule());
        JsonObject location = object("artifactLocation", object("uri", uri(result.path())));
        location.add("region", object("startLine", new JsonPrimitive(Math.max(1, result.line()))));
        json.add("locations", array(Stream.of(object("physicalLocation", location))));
        json.add("partialFingerprints", object("autoresearch/v1", result.fingerprint()));
        return json;
    }

    /** Unescaped, square brackets would make a link. */
    private static JsonObject message(String level, String text) {
        JsonObject json = object("level", level);
        json.add("message", object("text", PlainText.line(text).replaceAll("[\\[\\]\\\\]", "\\\\$0")));
        return json;
    }

    private static String uri(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    private static JsonObject object(String name, String value) {
        return object(name, new JsonPrimitive(value));
    }

    private static JsonObject object(String name, JsonElement value) {
        JsonObject json = new JsonObject();
        json.add(name, value);
        return json;
    }

    private static JsonArray array(Stream<JsonObject> elements) {
        JsonArray json = new JsonArray();
        elements.forEach(json::add);
        return json;
    }
}
