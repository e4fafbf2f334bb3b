package dev.autoresearch.loop;

import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.loop.ForkLauncher.Report;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.process.SideBySide;
import dev.autoresearch.referee.Verdict;
import dev.autoresearch.stats.Observation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Runs a round's branches on other machines. What a job kept is only a proposal here: it goes through the whole referee
 * again. Its ratios decide nothing but which branches are worth that.
 */
record RemoteBranches(Experiment experiment, Event.Round round, Command launcher) {
    private static final List<StopReason> FAULTS_OF_A_CANDIDATE = List.of(
            StopReason.OFF_LIMITS,
            StopReason.SECRET,
            StopReason.TESTS_FAILED,
            StopReason.NO_METRIC,
            StopReason.TAMPERED);
    private static final Set<String> STATUSES_OF_A_LOSS = Set.of("discard", "crash", "checks_failed");

    private record Returned(Branch branch, Report report) {
        List<Event.Run> runs() {
            return report.all(Event.Fork.class).stream()
                    .map(Event.Fork::result)
                    .limit(branch.round().runsEach())
                    .toList();
        }

        /** A value of the other machine's, on this session's scale. */
        double local(double metric) {
            double itsBaseline = report.all(Event.Run.class).get(0).metric();
            return new Observation(itsBaseline, metric)
                    .candidateOnScaleOf(branch.experiment().segment().best().metric());
        }

        double claim() {
            return local(runs().stream()
                    .filter(run -> run.kept() != null)
                    .reduce((earlier, later) -> later)
                    .orElse(report.all(Event.Run.class).get(0))
                    .metric());
        }
    }

    /** Returns what ends the session, if a run does that. */
    Optional<Stop> explore() {
        List<Returned> returned = new ArrayList<>(launchAll());
        Comparator<Double> bestFirst = Branch.bestFirst(experiment);
        returned.sort(Comparator.comparing(Returned::claim, bestFirst));
        double bestProven = experiment.segment().best().metric();
        for (Returned job : returned) {
            Optional<Stop> stop = takeIn(job, bestFirst.compare(job.claim(), bestProven) < 0);
            if (stop.isPresent()) {
                return stop;
            }
            double proven = job.branch().standing().metric();
            bestProven = bestFirst.compare(proven, bestProven) < 0 ? proven : bestProven;
        }
        return returned.stream().flatMap(RemoteBranches::faultIn).findFirst();
    }

    private List<Returned> launchAll() {
        int room = experiment.plan.budgets().limits().maxRuns()
                - experiment.history().spending().runs();
        List<Branch> waiting = Branch.allOf(experiment, round).stream()
                .filter(branch -> branch.runs().isEmpty())
                .limit(room / round.runsEach())
                .toList();
        if (waiting.isEmpty()) {
            return List.of();
        }
        experiment.reporter.say("Starting " + Text.count(waiting.size(), "job") + " with `" + launcher + "` ...");
        experiment.session.record(new Event.Step(experiment.nextRun(), "propose"));
        ForkLauncher jobs = new ForkLauncher(experiment, launcher, round.base(), waiting.size());
        return SideBySide.map(waiting, branch -> jobs.launch(branch).map(report -> new Returned(branch, report)))
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<Stop> takeIn(Returned job, boolean couldWin) {
        try {
            for (Event.Run run : job.runs()) {
                String patch = job.report().patches().getOrDefault(run.run(), "");
                Optional<Slot> slot = run.kept() != null && couldWin ? slotWith(patch, job.branch()) : Optional.empty();
                if (slot.isEmpty()) {
                    experiment.record(asLoss(job, run), experiment.reporter.holdsSecret(patch) ? "" : patch);
                    continue;
                }
                Verdict verdict = experiment.judge(slot.get(), run.description());
                Optional<Stop> stop =
                        experiment.record(new Judged(slot.get(), run.description(), notesOf(run), verdict));
                if (stop.isPresent()) {
                    return stop;
                }
            }
            return Optional.empty();
        } finally {
            Folders.delete(job.branch().tree().root());
        }
    }

    /** Empty where the patch builds on a keep that did not hold here. */
    private Optional<Slot> slotWith(String patch, Branch branch) {
        Slot slot = branch.begin(experiment.nextRun());
        return slot.tree().apply(patch) ? Optional.of(slot) : Optional.empty();
    }

    private Event.Run asLoss(Returned job, Event.Run run) {
        boolean kept = run.kept() != null;
        String description = line(run.description());
        String reason = kept ? "it was better on another machine, on a branch that could not win" : line(run.reason());
        Map<String, String> asi = new HashMap<>(Map.of("hypothesis", description, "rollback_reason", reason));
        if (!notesOf(run).isEmpty()) {
            asi.put(Event.Run.NOTES, line(notesOf(run)));
        }
        return new Event.Run(
                experiment.nextRun(),
                RunRecords.abbreviated(round.base()),
                run.gain() == null ? 0 : job.local(run.metric()),
                Map.of(),
                STATUSES_OF_A_LOSS.contains(run.status()) ? run.status() : "discard",
                description,
                experiment.segment().index(),
                asi,
                kept ? History.FORK_LOST : word(run.outcome()),
                reason,
                List.of(),
                // No time was spent on it here.
                experiment.stopwatch().seconds(),
                run.gain(),
                null,
                null,
                null,
                job.branch().id());
    }

    /** What would have ended the session here ends it from there too. */
    private static Stream<Stop> faultIn(Returned job) {
        return job.report().all(Event.Stop.class).stream()
                .flatMap(
                        stop -> FAULTS_OF_A_CANDIDATE.stream()
                                .filter(reason -> reason.id().equals(stop.reason()))
                                .map(
                                        reason -> new Stop(
                                                reason,
                                                "On the machine of branch "
                                                        + job.branch().number() + ": " + stop.detail(),
                                                "Look at that branch's last run with mvn autoresearch:report, then run again to go on.")));
    }

    private static String notesOf(Event.Run run) {
        return run.asi().getOrDefault(Event.Run.NOTES, "");
    }

    private String line(String text) {
        return Text.oneLine(experiment.reporter.safe(text), RunRecords.LONGEST_HYPOTHESIS);
    }

    static String word(String text) {
        return text.matches("[a-z-]{1,30}") ? text : "unknown";
    }
}
