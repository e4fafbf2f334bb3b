package dev.autoresearch.playbook;

import dev.autoresearch.agent.Reply;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.playbook.book.Step;
import dev.autoresearch.playbook.book.Step.Evidence;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.referee.Bounds;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Standing;
import java.util.Map;
import java.util.Set;

/** A claim that comes with a new test. The test is audited, built and run, and committed if it bears the claim out. */
record Proof(Stage stage, Step.Ask step) {
    /** The claim's fields are kept in its run line, under this prefix. */
    private static final String CLAIM = "claim.";

    Harvest of(String place, String task) {
        Context context = stage.context;
        String key = context.memo().key(place, task);
        String attempt = context.memo().thisTry(key);
        return context.memo()
                .moving(
                        key,
                        () -> PlaybookRun.earlier(context, attempt)
                                .map(this::harvestOf)
                                .orElseGet(() -> prove(attempt, task)),
                        context::tip);
    }

    private Harvest prove(String key, String task) {
        Context context = stage.context;
        Standing standing = context.bench().standing();
        if (standing.build() == null) {
            throw new Stage.Impasse("No test can be tried while the project does not build. Run the playbook fix.\n"
                    + Text.some(standing.failures(), 10, "\n"));
        }
        Bounds bounds = new Bounds(context.policy(), Set.of(Bounds.Edit.NEW_TESTS));
        PlaybookRun attempt = new Editor(stage).begin(key, null);
        Harvest answer = claim(attempt, task + Editor.rules(bounds));
        if (step.evidence().contains(Evidence.CITATION) && !answer.accepted().isEmpty()) {
            answer = context.citations().check(answer.accepted());
        }
        if (answer.accepted().isEmpty()) {
            return answer;
        }
        Note claim = answer.accepted().get(0);
        claim.fields().forEach((name, value) -> attempt.note(CLAIM + name, value));
        boolean mustFail = step.evidence().contains(Evidence.FAILING_TEST);
        String subject = (mustFail ? "Reproduce: " : "") + claim.title();
        return harvestOf(attempt.submit(subject, bounds, new TestEvidence(context.bench(), claim, mustFail)));
    }

    /** The agent's files stay while it is asked again. */
    private Harvest claim(PlaybookRun attempt, String task) {
        AnswerForm form = new AnswerForm(step.shape(), true);
        String feedback = "";
        for (int asked = 1; ; asked++) {
            Reply reply = attempt.ask(step.speech().role(), task + "\n\n" + form.describe() + feedback, null);
            Harvest answer =
                    reply.status() == Reply.Status.CUT_SHORT ? Harvest.failing(reply.text()) : form.read(reply.text());
            if (answer.succeeded() || asked == Interviews.ATTEMPTS) {
                return answer;
            }
            feedback = stage.context.feedback(answer.fault(), reply);
        }
    }

    private Harvest harvestOf(Event.Run run) {
        Note claim = Note.titled(run.description());
        for (Map.Entry<String, String> note : run.asi().entrySet()) {
            if (note.getKey().startsWith(CLAIM)) {
                claim = claim.with(note.getKey().substring(CLAIM.length()), note.getValue());
            }
        }
        if (run.kept() != null) {
            return Harvest.accepting(claim.with("result", run.reason()).with("commit", run.commit()));
        }
        if (!run.outcome().equals(Ids.of(Outcome.EXPOSED))) {
            return Harvest.rejecting(claim, run.outcome() + ": " + run.reason());
        }
        Context context = stage.context;
        String patch = context.repository()
                .root()
                .relativize(context.desk().session().folder().patch(run.run()))
                .toString();
        return Harvest.accepting(claim.with("result", run.reason()).with("patch", patch));
    }
}
