package dev.autoresearch.playbook;

import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.loop.RunRecords;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.review.FinalizeGoal;
import dev.autoresearch.review.Review;
import dev.autoresearch.session.StateFolder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The last calls of a checklist. Nothing leaves this machine unless the user has named the very commit. */
record Shipping(Stage stage) {
    private static final Duration PUSH_TIMEOUT = Duration.ofMinutes(10);
    private static final int SHORTEST_APPROVAL = 7;

    /** Where HEAD is on a branch that {@code run} made, splits its commits into branches for review. */
    Harvest finalizeSession() {
        Context context = stage.context;
        String branch = context.repository().git().run("rev-parse", "--abbrev-ref", "HEAD");
        Optional<String> goal = new StateFolder(context.repository().root())
                .sessions().stream()
                        .filter(session -> new SessionRefs(context.repository().git(), session.slug())
                                .branch()
                                .equals(branch))
                        .filter(session -> JournalReader.read(session.journal())
                                .segment()
                                .filter(segment -> !segment.config().workload().equals(PlaybookRun.WORKLOAD))
                                .isPresent())
                        .findFirst()
                        .flatMap(session -> JournalReader.goalOf(session.journal()));
        if (goal.isEmpty()) {
            return Calls.skipped("HEAD is not on a branch that run made, so there is nothing to split for review.");
        }
        RunRequest request =
                context.goal().requestFor(context.goal().request().overrides().profile(), goal.get());
        try {
            Review review = new FinalizeGoal(
                            request, FinalizeGoal.DEFAULT_PHASE, context.goal().console())
                    .run();
            return Calls.outcome(true, review.summary(request.project()));
        } catch (UserError refused) {
            return Calls.outcome(false, String.valueOf(refused.getMessage()));
        }
    }

    Harvest push() {
        Context context = stage.context;
        String head = context.desk().plan().head();
        String approval = context.goal().order().approval();
        if (!stage.shortfalls().isEmpty()) {
            return Calls.skipped("Nothing was pushed, since a check has failed.");
        }
        if (!stage.unmetBefore.isEmpty()) {
            return Calls.skipped(
                    "Nothing was pushed, since " + String.join(" and ", stage.unmetBefore) + " fell short.");
        }
        // The build was of the session's commit, and the audit of HEAD, so neither has had every check.
        if (!context.tip().equals(head)) {
            return Calls.outcome(
                    false,
                    "The session's commit " + RunRecords.abbreviated(context.tip())
                            + " is not HEAD, so nothing was pushed. Merge it, and run ship by itself.");
        }
        if (approval == null) {
            return Calls.skipped("Nothing was pushed. To push this commit, run again with -Dautoresearch.approve="
                    + RunRecords.abbreviated(head));
        }
        if (approval.length() < SHORTEST_APPROVAL || !head.startsWith(approval)) {
            return Calls.outcome(
                    false,
                    "The approval must name the commit that was checked, which is " + RunRecords.abbreviated(head)
                            + ". Nothing was pushed.");
        }
        Optional<String> branch = context.repository().git().tryRun("symbolic-ref", "--quiet", "HEAD");
        if (branch.isEmpty() || !context.repository().resolve("HEAD").equals(Optional.of(head))) {
            return Calls.outcome(false, "HEAD is detached, or has moved since it was checked. Nothing was pushed.");
        }
        return push(head, branch.get(), stage.input("remote").isEmpty() ? "origin" : stage.input("remote"));
    }

    /** As the user would, with their hooks, and never by force. */
    private Harvest push(String commit, String branch, String remote) {
        Context context = stage.context;
        if (context.repository().git().run("remote").lines().noneMatch(remote::equals)) {
            return Calls.outcome(false, "There is no remote `" + remote + "`. Name one with -Dautoresearch.remote.");
        }
        List<String> command = List.of("git", "push", "--no-follow-tags", "--", remote, commit + ":" + branch);
        Completion pushed = context.desk()
                .workshop()
                .runner()
                .run(Invocation.of(command, context.repository().root(), PUSH_TIMEOUT)
                        .withEnvironment(Map.of("GIT_TERMINAL_PROMPT", "0")));
        return Calls.outcome(
                pushed.succeeded(),
                pushed.succeeded()
                        ? "Pushed %s to %s on %s.".formatted(RunRecords.abbreviated(commit), branch, remote)
                        : "git push " + pushed.ending() + "\n" + pushed.tail(10));
    }
}
