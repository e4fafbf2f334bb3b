package dev.autoresearch.loop;

import dev.autoresearch.git.AgentTree;
import dev.autoresearch.git.GitSetup;
import dev.autoresearch.git.Snapshot;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.profile.Profile;
import dev.autoresearch.profile.Profiler;
import dev.autoresearch.referee.Candidate;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Referee;
import dev.autoresearch.referee.Step;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Verdict;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.Session;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** A session with its baseline standing: it hands out a worktree, has what was done there judged, and records that. */
public final class Experiment implements AutoCloseable {
    final Plan plan;
    final Session session;
    final Workshop workshop;
    final Reporter reporter;
    final Referee referee;
    final Profiler profiler;
    final AgentTree agentTree;
    private final Desk desk;
    private final GitSetup gitSetup;

    Experiment(Desk desk) {
        this.desk = desk;
        plan = desk.plan();
        session = desk.session();
        workshop = desk.workshop();
        reporter = desk.reporter();
        referee = new Opening(plan, session, workshop, reporter).open();
        profiler = new Profiler(
                referee.scales()::record, workshop.sandbox().trees().resolve("profile"));
        List<String> hidden = referee.holdout()
                .map(holdout -> holdout.benchmark().sourcePaths(referee.incumbent()))
                .orElse(List.of());
        agentTree =
                new AgentTree(workshop.repository(), workshop.sandbox().trees().resolve("agent"), hidden);
        gitSetup = GitSetup.of(workshop.repository());
    }

    public Desk desk() {
        return desk;
    }

    /** Where the incumbent spends its time. */
    public Profile profile() {
        return profiler.profile(referee.incumbent());
    }

    public History history() {
        return session.history();
    }

    public Segment segment() {
        return history().segment().orElseThrow();
    }

    public int nextRun() {
        return history().runs().size() + 1;
    }

    /** Why no further run should start. */
    public Optional<Stop> stopCondition() {
        if (new StateFolder(workshop.repository().root()).isPaused()) {
            return Optional.of(StartGate.PAUSED);
        }
        return plan.budgets()
                .reachedBy(
                        segment().best().metric(),
                        referee.scales().benchmark().metric().direction())
                .or(() -> plan.budgets().exhaustedBy(history().spending()))
                .or(() -> Optional.of(plan.budgets().outOfTime(history().spending()))
                        .filter(stop -> mustSaveTimeForTheTotal()));
    }

    /** Begins a run: the worktree holds the incumbent's files and nothing else. */
    public Path freshWorktree() {
        new Adequacy(this).checkThatTestsGuardTheHottestMethod();
        new Calibrator(plan, session, reporter).recalibrateIfNoisy(referee);
        agentTree.reset(segment().tip());
        referee.tidy();
        return agentTree.root();
    }

    public Stopwatch stopwatch() {
        int run = nextRun();
        return new Stopwatch(step -> session.record(new Event.Step(run, Ids.of(step))));
    }

    /** Judges the worktree as it is now. */
    public Verdict judge(String hypothesis, Stopwatch stopwatch) {
        requireGitUntouched();
        Snapshot snapshot;
        try {
            snapshot = stopwatch.time(Step.AUDIT, agentTree::snapshot);
        } catch (UserError unreadable) {
            return Verdict.without(Outcome.UNAUDITABLE, String.valueOf(unreadable.getMessage()));
        }
        try (snapshot) {
            return referee.judge(
                    new Candidate(nextRun(), hypothesis, snapshot, history().fingerprints()), stopwatch);
        }
    }

    /** Ends a run, and says whether its verdict ends the session too. */
    public Optional<Stop> record(String hypothesis, Verdict verdict, Stopwatch stopwatch) {
        if (workshop.runner().isClosed() && verdict.commit() == null) {
            throw new CancellationException("A run that was cut short has no verdict");
        }
        requireGitUntouched();
        if (verdict.commit() == null) {
            session.requireDiskSpace();
        }
        Event.Run run = RunRecords.of(history(), hypothesis, verdict, stopwatch, reporter);
        Path patch = session.folder().patch(run.run());
        if (verdict.patch().isEmpty()) {
            Folders.delete(patch);
        } else {
            Folders.write(patch, verdict.patch());
        }
        session.record(run);
        reporter.say(RunLine.of(run, plan.budgets().limits().maxRuns()));
        return FailureStops.after(
                run,
                verdict,
                plan.budgets().limits().onFailure(),
                workshop.repository().root().relativize(patch));
    }

    /** Measures what the session has gained in all, unless the stop casts doubt on any measurement. */
    Stop conclude(Stop stop) {
        // The agent's files may hold a secret, so they don't wait for this.
        Folders.delete(agentTree.root());
        Adequacy adequacy = new Adequacy(this);
        adequacy.reportFlakyTests();
        if (history().owesTotal() && stop.reason() != StopReason.TAMPERED) {
            try {
                new Closing(this).measureTotal();
                adequacy.reportUnexecutedLines();
            } catch (RuntimeException e) {
                // Running out of time here must not hide why the session stopped.
                if (!workshop.runner().isClosed()) {
                    throw e;
                }
            }
        }
        return stop;
    }

    @Override
    public void close() {
        referee.close();
    }

    /** In a sandbox, only the user can have changed these. */
    private void requireGitUntouched() {
        if (workshop.sandbox().absence().isPresent()) {
            List<String> changes = GitSetup.of(workshop.repository()).changesSince(gitSetup);
            if (!changes.isEmpty()) {
                throw Halt.tampered(
                        "Something changed " + Text.some(changes, 8, ", ") + " during run " + nextRun() + ".");
            }
        }
    }

    private boolean mustSaveTimeForTheTotal() {
        Duration left = plan.budgets().time().minus(session.elapsed());
        return history().owesTotal() && left.compareTo(new Closing(this).timeNeeded()) < 0;
    }
}
