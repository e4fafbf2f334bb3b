package dev.autoresearch.playbook;

import dev.autoresearch.audit.Audit;
import dev.autoresearch.audit.AuditReport;
import dev.autoresearch.audit.AuditRequest;
import dev.autoresearch.audit.Base;
import dev.autoresearch.audit.ReportFiles;
import dev.autoresearch.init.Survey;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.RunGoal;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.playbook.book.Step;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.referee.Standing;
import dev.autoresearch.regression.RegressionGoal;
import dev.autoresearch.regression.RegressionReport;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.StateFolder;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code call} step: one of the plugin's own goals, whose verdict joins the list {@code checks}. */
final class Calls {
    static final String PASSED = "passed";
    static final String SKIPPED = "skipped";

    private final Stage stage;
    private final String place;
    private final Context context;
    private final PlaybookGoal goal;
    private final RunRequest request;

    Calls(Stage stage, String place) {
        this.stage = stage;
        this.place = place;
        context = stage.context;
        goal = context.goal();
        request = goal.request();
    }

    void perform(Step.Call call) {
        Harvest harvest =
                harvest(call.goal()).map(text -> context.desk().reporter().safe(text));
        Note verdict = harvest.succeeded() ? harvest.accepted().get(0) : verdict("failed", harvest.fault());
        Note check = Note.titled(Ids.of(call.goal()))
                .with("status", verdict.get("status"))
                .with("detail", verdict.get("detail"));
        stage.append(Stage.CHECKS, List.of(check));
        stage.note("%s: %s. %s".formatted(check.title(), check.get("status"), Text.oneLine(check.get("detail"), 300)));
        if (!harvest.succeeded()) {
            String why = check.title() + " failed: " + harvest.fault();
            if (call.required()) {
                throw new Stage.Impasse(why);
            }
            stage.fallShort(why);
        }
    }

    static Harvest outcome(boolean passed, String detail) {
        return passed ? Harvest.accepting(verdict(PASSED, detail)) : Harvest.failing(detail);
    }

    static Harvest skipped(String why) {
        return Harvest.accepting(verdict(SKIPPED, why));
    }

    private static Note verdict(String status, String detail) {
        return Note.titled(status).with("status", status).with("detail", detail);
    }

    private Harvest harvest(Step.Goal called) {
        return switch (called) {
            case VERIFY -> once(context.base(), this::verify);
            case AUDIT -> audit();
            case REGRESSION -> regression();
            case COMPARE -> compare();
            case RUN -> run();
            case SURVEY ->
                outcome(true, Survey.of(context.repository(), request.project()).describe());
            case FINALIZE -> new Shipping(stage).finalizeSession();
            case PUSH -> new Shipping(stage).push();
        };
    }

    /** For a call that takes minutes. */
    private Harvest once(String given, Supplier<Harvest> call) {
        return context.memo()
                .once(context.memo().key(place, context.desk().plan().policyId() + given), call);
    }

    private Harvest verify() {
        Standing standing = context.bench().standing();
        int tests = standing.tests().executed();
        if (!standing.isGreen()) {
            return outcome(false, Text.some(standing.failures(), 10, "\n") + "\nThe playbook fix may mend that.");
        }
        return outcome(tests > 0, tests > 0 ? Text.count(tests, "test") + " passed." : "The build ran no test.");
    }

    private Harvest audit() {
        var asked = new AuditRequest(
                request.project(), stage.option("base"), stage.option("gate"), null, false, System.getenv());
        AuditReport report = new Audit(context.desk().workshop().runner(), request.artifacts())
                .run(asked, ReportFiles.of(request.project()));
        AuditReport.Coverage coverage = report.coverage();
        if (report.verdict() == AuditReport.Verdict.PASS && coverage != null && coverage.commits() == 0) {
            return outcome(
                    false,
                    "The base " + coverage.base() + " already holds HEAD, so no commit was audited. Fetch the remote's"
                            + " branch, or name the last commit that was shipped with -Dautoresearch.base.");
        }
        List<String> lines = Stream.concat(
                        report.findings().stream().map(entry -> entry.finding().describe()), report.errors().stream())
                .toList();
        return outcome(
                report.verdict() == AuditReport.Verdict.PASS,
                (report.headline() + "\n" + Text.some(lines, 10, "\n")).strip());
    }

    private Harvest regression() {
        String name = stage.option("base");
        Base base = name != null
                ? Base.named(context.repository(), name)
                : Base.inferred(context.repository(), System.getenv());
        return once(
                base.commit() + context.base() + stage.input("gate"),
                () -> compare(name, stage.option("gate"), "HEAD"));
    }

    private Harvest compare() {
        return context.tip().equals(context.base())
                ? skipped("Nothing has been committed.")
                : once(
                        context.tip(),
                        () -> compare(context.base(), request.overrides().profile(), context.tip()));
    }

    private Harvest compare(@Nullable String base, @Nullable String profile, String commit) {
        var options = new RegressionGoal.Options(base, profile, false, System.getenv());
        RegressionReport report = new RegressionGoal(
                        request.project(), options, request.maven(), request.artifacts(), goal.console())
                .run(commit);
        return outcome(report.isStable(), report.text());
    }

    /** The loop has a session of its own, which resumes by itself. */
    private Harvest run() {
        String aim = stage.input(Order.GOAL);
        Ending ending =
                new RunGoal(goal.requestFor(request.overrides().profile(), aim), goal.console(), goal.clock()).run();
        if (ending.stop().reason() == StopReason.PAUSED) {
            context.requireNotPaused();
            throw new Halt(Context.STOPPED);
        }
        boolean gained = !ending.stop().reason().failsBuild()
                && JournalReader.read(new StateFolder(context.repository().root())
                                .sessionOf(Text.oneLine(aim, Memo.LONGEST_FIELD))
                                .journal())
                        .total()
                        .filter(total -> total.gain().low() > 0)
                        .isPresent();
        return outcome(gained, ending.summary());
    }
}
