package dev.autoresearch.loop;

import dev.autoresearch.git.Commits;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.measure.Metric;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.referee.Comparison;
import dev.autoresearch.referee.Equipment;
import dev.autoresearch.referee.Outcome;
import dev.autoresearch.referee.Referee;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.referee.Step;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.Session;
import java.util.Optional;
import java.util.TreeSet;

/** Finds the commit to start from, proves that it builds, passes and measures, and records it as the baseline. */
record Opening(Plan plan, Session session, Workshop workshop, Reporter reporter) {
    Referee open() {
        RoundRecords rounds = new RoundRecords(session, reporter);
        rounds.writeRunLines();
        if (session.history().rounds().pending().stream()
                .anyMatch(run -> run.kept() != null
                        && workshop.repository().resolve(run.kept()).isEmpty())) {
            rounds.abandon("git has removed its commits since it was interrupted");
        }
        String start = startCommit();
        try {
            return workshop.begin(equipment -> open(start, equipment), equipment -> rehearse(start, equipment));
        } catch (Rejection rejection) {
            Halt halt = halt(rejection, start);
            if (start.equals(plan.head())) {
                throw halt;
            }
            throw new Halt(
                    halt.stop().reason(),
                    halt.stop().detail(),
                    "That commit is the session's own, so it lacks whatever you have committed since. Merge "
                            + session.refs().branch()
                            + " into your HEAD, or start afresh with mvn autoresearch:clear; then run again.");
        }
    }

    private Referee open(String start, Equipment equipment) {
        Stopwatch stopwatch = new Stopwatch(step -> session.record(new Event.Step(0, Ids.of(step))));
        reporter.say("Building and testing " + RunRecords.abbreviated(start) + " ...");
        Referee referee =
                stopwatch.time(Step.TEST, () -> new Referee(plan.policy(), plan.benchmark(), equipment, start));
        reporter.say(Text.count(referee.tests(), "test") + " passed. Calibrating on identical code ...");
        Comparison identical = stopwatch.time(Step.MEASURE, () -> {
            Comparison calibration = new Calibrator(plan, session, reporter).calibrate(referee);
            referee.holdout().ifPresent(holdout -> holdout.calibrate(referee.incumbent()));
            return calibration;
        });
        requireLimitedMetrics(identical);
        Event.Config config = configOf(referee.scales().benchmark().metric(), start);
        if (session.history()
                .segment()
                .filter(segment -> continues(segment, config))
                .isEmpty()) {
            new RoundRecords(session, reporter).abandon("the session has a new baseline");
            session.record(config);
            Event.Run baseline = RunRecords.baseline(session.history(), start, identical, stopwatch);
            session.record(baseline);
            reporter.say("Baseline: " + config.metricName() + " " + Summary.value(baseline.metric(), config));
        }
        return referee;
    }

    /** A commit that an agent had a hand in is never run unconfined; the user's own commit before it stands in. */
    private void rehearse(String start, Equipment unconfined) {
        String trusted = Commits.usersOwnUpTo(workshop.repository().git(), start);
        reporter.say("That did not work offline. Building " + RunRecords.abbreviated(trusted)
                + " once as you would, to download what may be missing ...");
        try (Referee referee = new Referee(plan.policy(), plan.benchmark(), unconfined, trusted)) {
            referee.scales().tryOut(referee.incumbent());
            referee.holdout().ifPresent(holdout -> holdout.tryOut(referee.incumbent()));
        }
    }

    /** The session's tip, or the user's HEAD once that holds all that the session has kept. */
    private String startCommit() {
        Optional<Segment> segment = session.history().segment();
        if (segment.isEmpty()) {
            return plan.head();
        }
        String tip = segment.get().tip();
        boolean anythingKept = session.history().runs().stream().anyMatch(run -> run.kept() != null);
        if (tip.equals(plan.head()) || (anythingKept && session.history().tips().contains(plan.head()))) {
            return tip;
        }
        if (!anythingKept
                || workshop.repository()
                        .git()
                        .tryRun("merge-base", "--is-ancestor", tip, plan.head())
                        .isPresent()) {
            reporter.say("HEAD has moved on and lacks nothing that the session kept, so it is the new baseline.");
            return plan.head();
        }
        reporter.notice(
                "base",
                "HEAD has moved since the session began. The session goes on from its own commits, with their code and"
                        + " benchmark; merge " + session.refs().branch() + " to have it go on from yours.");
        return tip;
    }

    private Event.Config configOf(Metric metric, String base) {
        return new Event.Config(
                Event.Config.FORMAT,
                plan.goal(),
                metric.name(),
                metric.unit(),
                Ids.of(metric.direction()),
                base,
                reporter.safe(describe(plan.benchmark().workload())));
    }

    private static String describe(Workload workload) {
        if (workload instanceof Workload.Jmh jmh) {
            return "jmh " + jmh.include();
        }
        if (workload instanceof Workload.Script script) {
            return "command " + script.command();
        }
        if (workload instanceof Workload.Surefire surefire) {
            return "surefire " + surefire.tests();
        }
        Workload.Maven maven = (Workload.Maven) workload;
        return "maven " + String.join(" ", maven.goals()) + ", " + Ids.of(maven.read())
                + (maven.file() == null ? "" : " of " + maven.file());
    }

    private static boolean continues(Segment segment, Event.Config now) {
        Event.Config before = segment.config();
        return segment.tip().equals(now.base())
                && before.workload().equals(now.workload())
                && before.metricName().equals(now.metricName())
                && before.metricUnit().equals(now.metricUnit())
                && before.bestDirection().equals(now.bestDirection());
    }

    private void requireLimitedMetrics(Comparison identical) {
        var given = identical.candidateSecondaries().keySet();
        for (String name : new TreeSet<>(plan.benchmark().limits().keySet())) {
            if (!given.contains(name)) {
                throw new Halt(
                        StopReason.NO_METRIC,
                        "benchmark.limits names " + name + ", but the benchmark's secondary metrics are " + given + ".",
                        "Correct the name, or have the benchmark print it; commit, and run again.");
            }
        }
    }

    static Halt halt(Rejection rejection, String start) {
        String commit = "Commit " + RunRecords.abbreviated(start);
        if (rejection.outcome() == Outcome.NO_METRIC) {
            return new Halt(
                    StopReason.NO_METRIC,
                    commit + " gave no metric: " + rejection.reason(),
                    "Mend the benchmark or the policy's benchmark settings, commit, and run again.");
        }
        if (rejection.outcome() == Outcome.CHECK_MISMATCH) {
            return new Halt(
                    StopReason.BASELINE_FAILED,
                    commit + " disagrees with itself: " + rejection.reason(),
                    "Make CHECK values depend on nothing but AUTORESEARCH_SEED, commit, and run again.");
        }
        return new Halt(
                StopReason.BASELINE_FAILED,
                commit + " is no baseline: " + rejection.reason(),
                "Make a clean build of it pass with at least one test, commit, and run again.");
    }
}
