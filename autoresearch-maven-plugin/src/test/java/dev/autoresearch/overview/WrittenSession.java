package dev.autoresearch.overview;

import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Journal;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.Observation;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes a journal by hand, for tests of what reads one. The baseline measures 1000 ms, and lower is better. */
public final class WrittenSession {
    public static final Redactor REDACTOR = new Redactor(() -> SecretSettings.NONE);

    private final Path checkout;
    private final SessionFolder folder;
    private final Journal journal;
    private double best = 1000;

    public WrittenSession(Path checkout, String goal) {
        this.checkout = checkout;
        folder = new StateFolder(checkout).create().sessionOf(goal);
        Folders.create(folder.path());
        journal = new Journal(folder.journal(), Clock.systemUTC());
        add(new Event.Start(goal, "a".repeat(40), "policy", "17", 50, 120, 20.0, 1_000_000L));
    }

    public SessionFolder folder() {
        return folder;
    }

    public Source source() {
        return new Source(folder.slug(), Source.Kind.SESSION, checkout, folder.journal());
    }

    public Overview overview() {
        Chronicle chronicle = Follower.read(source(), REDACTOR);
        return Overview.of(chronicle, Activity.of(chronicle, source().isRunning()));
    }

    public WrittenSession add(Event event) {
        journal.append(event);
        if (event instanceof Event.Run run && run.kept() != null) {
            best = run.metric();
        }
        return this;
    }

    public WrittenSession baseline() {
        best = 1000;
        add(new Event.Config(1, "Goal", "time", "ms", "lower", "a".repeat(40), "command"));
        return add(run(0, "Baseline", "baseline", 1000, "a".repeat(40), null));
    }

    public WrittenSession keep(String hypothesis, double metric) {
        return keep(hypothesis, metric, "%040x".formatted(nextRun()));
    }

    public WrittenSession keep(String hypothesis, double metric, String commit) {
        return add(run(nextRun(), hypothesis, "gain", metric, commit, null));
    }

    /** A metric of 0 is a run that was not measured. */
    public WrittenSession lose(String hypothesis, String outcome, double metric) {
        return add(run(nextRun(), hypothesis, outcome, metric, null, null));
    }

    public WrittenSession lose(int runs, String outcome) {
        IntStream.range(0, runs).forEach(i -> lose("Idea " + nextRun(), outcome, best * (1 + (i * 7 % 5 - 1) / 100.0)));
        return this;
    }

    public int nextRun() {
        return journal.history().runs().size() + 1;
    }

    public Event.Run run(
            int number, String hypothesis, String outcome, double metric, String commit, Event.Branch fork) {
        double gain = 1 - metric / best;
        List<Observation> pairs = IntStream.range(0, metric == 0 ? 0 : 5)
                .mapToObj(i -> new Observation(best + 3 * i, metric + 2 * (i * 3 % 5)))
                .toList();
        return new Event.Run(
                number,
                "abcdef0",
                metric,
                Map.of(),
                commit != null ? "keep" : outcome.equals("tests-failed") ? "checks_failed" : "discard",
                hypothesis,
                journal.history().nextSegment() - (number == 0 ? 0 : 1),
                Map.of(),
                outcome,
                "the reason for " + outcome,
                pairs,
                Map.of("propose", 3.0, "measure", 9.0),
                number == 0 || metric == 0 ? null : new Estimate(gain, gain - 0.02, gain + 0.02),
                commit,
                null,
                null,
                fork);
    }
}
