package dev.autoresearch.loop;

import dev.autoresearch.git.Repository;
import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.io.Console;
import dev.autoresearch.journal.History;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.Session;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.session.StateFolder;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;

/** One invocation of a session: it takes the lock, lets some work use the session, and records why that ended. */
public record Sitting(RunRequest request, Console console, Clock clock) {

    public Ending hold(Function<Repository, Plan> planning, Function<Desk, Stop> work) {
        try (ProcessRunner git = new ProcessRunner();
                Repository repository = Repository.open(git, request.project())) {
            Plan plan = planning.apply(repository);
            SessionFolder folder = new StateFolder(repository.root()).create().sessionOf(plan.goal());
            SessionLock lock = SessionLock.take(folder);
            History history = null;
            StopReason reason = null;
            try (lock;
                    Interruptions interruptions = new Interruptions();
                    ProcessRunner runner = ProcessRunner.succeeding(folder.id());
                    Session session = new Session(repository, folder, clock)) {
                history = session.history();
                Reporter reporter = new Reporter(
                        session, console, new SecretScanner(plan.policy().secrets()));
                Optional<Stop> refusal = StartGate.check(repository, plan, session.history());
                reporter.start(plan);
                Stop stop = reporter.stop(refusal.orElseGet(
                        () -> attend(repository, plan, session, reporter, interruptions, runner, work)));
                reporter.forgetOutput();
                reason = stop.reason();
                return new Ending(
                        stop,
                        Summary.of(
                                session.history(),
                                session.refs(),
                                stop,
                                request.overrides().goal() == null ? null : reporter.safe(plan.goal())));
            } catch (Halt corrupt) {
                reason = corrupt.stop().reason();
                return new Ending(corrupt.stop(), Summary.of(corrupt.stop()));
            } finally {
                new EndNotice(
                                String.valueOf(repository.root().getFileName()),
                                Reporter.safe(
                                        new SecretScanner(plan.policy().secrets()), plan.goal(), Reporter.LONGEST_TEXT),
                                new SessionRefs(repository.git(), folder.slug()).branch(),
                                history,
                                reason)
                        .send(console, System.getenv(EndNotice.WEBHOOK));
            }
        }
    }

    private Stop attend(
            Repository repository,
            Plan plan,
            Session session,
            Reporter reporter,
            Interruptions interruptions,
            ProcessRunner runner,
            Function<Desk, Stop> work) {
        interruptions.watch(
                runner,
                plan.budgets().time().minus(session.elapsed()),
                session.folder().stopRequest());
        try (Workshop workshop = Workshop.open(
                plan.policy(),
                repository,
                request.project(),
                session.folder().work(),
                runner.watchedBy(reporter::show),
                request.maven(),
                request.artifacts(),
                console)) {
            Stop stop = work.apply(new Desk(request, plan, session, workshop, reporter));
            interruptions.requireNone();
            return stop;
        } catch (RuntimeException e) {
            interruptions.requireNone();
            if (interruptions.isOutOfTime()) {
                return plan.budgets().outOfTime(session.history().spending());
            }
            if (interruptions.wasAskedToStop()) {
                return new Stop(
                        StopReason.PAUSED,
                        "It was stopped from the dashboard; the run in hand was dropped.",
                        "To go on: mvn autoresearch:run");
            }
            session.requireDiskSpace();
            if (e instanceof Halt halt) {
                return halt.stop();
            }
            throw e;
        }
    }
}
