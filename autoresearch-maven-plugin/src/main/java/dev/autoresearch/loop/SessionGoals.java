package dev.autoresearch.loop;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.build.Artifacts;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.DamagedJournal;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.overview.Catalogue;
import dev.autoresearch.overview.ForeignStatus;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.overview.Source;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.session.Archiver;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.SessionLock;
import dev.autoresearch.session.StateFolder;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The goals that look at or steer a session from outside. Each returns what to tell the user. */
public record SessionGoals(Repository repository) {
    private static final int RUNS_SHOWN = 5;

    /** The goal's session; or all of them, and other tools' logs too. */
    public String status(@Nullable String goal, Artifacts artifacts) {
        Redactor redactor = Redactor.of(repository, null, artifacts);
        List<Source> logs = goal == null ? new Catalogue(repository).foreign() : List.of();
        List<String> sessions = Stream.concat(
                        logs.stream().map(log -> ForeignStatus.of(log, redactor)),
                        state().sessions().stream()
                                .filter(folder -> goal == null || folder.equals(state().sessionOf(goal)))
                                .map(this::status))
                .toList();
        String text = sessions.isEmpty()
                ? "There is no session" + (goal == null ? "" : " for that goal")
                        + ". Start one with mvn autoresearch:run."
                : String.join("\n\n", sessions);
        return Text.printable(state().isPaused() ? text + "\nPaused; lift that with mvn autoresearch:resume." : text);
    }

    public String pause() {
        state().pause();
        return "Paused. A running session finishes the run in hand, then stops. Lift this with mvn autoresearch:resume.";
    }

    public String resume() {
        boolean wasPaused = state().isPaused();
        state().resume();
        return (wasPaused ? "The pause is lifted." : "Nothing was paused.")
                + " Go on with mvn autoresearch:run, or the playbook that was paused.";
    }

    /** Archives the session of the given goal, or else of the policy's goal, or else the only one. */
    public String clear(@Nullable String goal, @Nullable String profile, Artifacts artifacts, Clock clock) {
        List<SessionFolder> sessions = state().sessions();
        Optional<SessionFolder> named = Optional.ofNullable(goal)
                .or(() -> repository
                        .resolve("HEAD")
                        .flatMap(head -> Policies.at(repository.tree(head), profile, artifacts))
                        .map(Policy::goal))
                .map(state()::sessionOf);
        if (named.isEmpty() && sessions.size() > 1) {
            throw new UserError("There are several sessions: "
                    + sessions.stream().map(SessionFolder::slug).collect(Collectors.joining(", "))
                    + ". Name the goal of the one to clear with -Dautoresearch.goal=...");
        }
        return named.or(() -> sessions.stream().findFirst())
                .map(new Archiver(repository, clock)::archive)
                .orElse("There is no session to clear.");
    }

    private String status(SessionFolder folder) {
        History history;
        try {
            history = JournalReader.skim(folder.journal());
        } catch (DamagedJournal damaged) {
            return "Session " + folder.slug() + "\n" + damaged.getMessage();
        }
        Optional<Event.Start> start = history.latest(Event.Start.class);
        List<String> lines = new ArrayList<>();
        lines.add("Goal: " + start.map(Event.Start::goal).orElse(folder.slug()));
        List<Event.Run> runs = history.runs();
        runs.subList(Math.max(0, runs.size() - RUNS_SHOWN), runs.size())
                .forEach(run -> lines.add(
                        RunLine.of(run, start.map(Event.Start::maxRuns).orElse(runs.size()))));
        lines.addAll(Summary.standing(history, new SessionRefs(repository.git(), folder.slug())));
        lines.add(activity(folder, history));
        return String.join("\n", lines);
    }

    private static String activity(SessionFolder folder, History history) {
        Event last = history.lastEvent().orElse(null);
        if (last instanceof Event.Stop stop) {
            return Summary.stopped(stop.reason(), stop.detail(), stop.nextStep());
        }
        String where = last instanceof Event.Step step
                ? " in the " + step.step() + " step of "
                        + (step.attempt() == 0 ? "the baseline" : "run " + step.attempt())
                : "";
        return SessionLock.isHeld(folder)
                ? "Running" + where + ".\nWatch it with mvn autoresearch:dashboard."
                : "Interrupted" + where
                        + ".\nNext: the command that began it, such as mvn autoresearch:run, resumes it.";
    }

    private StateFolder state() {
        return new StateFolder(repository.root());
    }
}
