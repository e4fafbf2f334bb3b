package dev.autoresearch.loop;

import dev.autoresearch.brief.SteeringFile;
import dev.autoresearch.build.ThisPlugin;
import dev.autoresearch.git.Parcel;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.Funds;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sends a branch off through {@code forks.launcher}, and reads what comes back. */
final class ForkLauncher {
    /** What a job says of itself. None of it is trusted. */
    record Report(List<Event> events, Map<Integer, String> patches) {
        <E extends Event> List<E> all(Class<E> type) {
            return events.stream().filter(type::isInstance).map(type::cast).toList();
        }
    }

    private static final int LARGEST_RESULT_BYTES = 64 << 20;

    /** The rest is for the queue, and for judging here what comes back. */
    private static final double SHARE_OF_TIME_TO_WORK = 0.5;

    private static final double SHARE_OF_TIME_TO_WAIT = 0.75;

    private final Experiment experiment;
    private final Command launcher;
    private final Parcel sources;
    private final Funds left;
    private final List<String> mavenArguments;
    private final int jobs;

    ForkLauncher(Experiment experiment, Command launcher, String base, int jobs) {
        this.experiment = experiment;
        this.launcher = launcher;
        this.sources = Parcel.of(experiment.workshop.repository(), experiment.plan.head(), base, scratch("parcel"));
        this.left = experiment.plan.budgets().left(experiment.history().spending());
        this.mavenArguments =
                ForkJob.portablePartOf(experiment.workshop.sandbox().maven());
        this.jobs = jobs;
    }

    /** Empty where the job was lost. Several threads may call this. */
    Optional<Report> launch(Branch branch) {
        Envelope result = new Envelope(LARGEST_RESULT_BYTES);

        String cause;
        try {
            Duration deadline = Duration.ofMillis(Math.round(left.time().toMillis() * SHARE_OF_TIME_TO_WAIT));
            Completion ended = experiment
                    .workshop
                    .runner()
                    .watchedBy(line -> {})
                    .run(Invocation.of(
                                    command(), experiment.workshop.repository().root(), deadline)
                            .withEnvironment(Map.of(EndNotice.WEBHOOK, ""))
                            .withInput(Envelope.seal(job(branch)))
                            .withLineListener(line -> {
                                if (!result.take(line)) {
                                    experiment.reporter.show("[branch " + branch.number() + "] " + line);
                                }
                            }));
            try {
                return Optional.of(read(result.open(ForkJob.Result.class), branch));
            } catch (UserError unusable) {
                cause = "`%s` %s, and %s.\n%s"
                        .formatted(launcher, ended.ending(), unusable.getMessage(), whyItFailed(ended));
            }
        } catch (UserError cannotStart) {
            cause = String.valueOf(cannotStart.getMessage());
        }
        experiment.reporter.notice(
                "fork-" + branch.number(),
                "Branch %s of round %s was lost: %s"
                        .formatted(branch.number(), branch.round().round(), cause.strip()));
        return Optional.empty();
    }

    /** The words need no quoting, since ssh hands them to a shell and srun does not. */
    private List<String> command() {
        List<String> goal = List.of("mvn", "-B", "-ntp", ThisPlugin.goal("fork"));
        Optional<String> script = launcher.script();
        if (script.isPresent()) {
            return Command.shell(script.get() + " " + String.join(" ", goal)).arguments();
        }
        List<String> command = new ArrayList<>(launcher.arguments());
        command.addAll(goal);
        return command;
    }

    private ForkJob job(Branch branch) {
        Plan plan = experiment.plan;
        String steering = new SteeringFile(experiment.session.folder().steering()).read();
        return new ForkJob(
                sources,
                Folders.slashed(experiment.workshop.project()),
                plan.goal(),
                experiment.desk().request().overrides().profile(),
                experiment.desk().request().overrides().agent(),
                mavenArguments,
                branch.round().runsEach(),
                left.time().toMillis() / 60_000.0 * SHARE_OF_TIME_TO_WORK,
                left.cost() / jobs,
                left.tokens() / jobs,
                branch.advice(),
                experiment.reporter.safe(steering, Brief.LONGEST_GUIDANCE));
    }

    private Report read(ForkJob.Result result, Branch branch) {
        Path journal = scratch("journal-" + branch.number());
        try {
            Folders.write(journal, result.journal());
            Report report = new Report(
                    JournalReader.entries(journal).stream().map(Entry::event).toList(), Map.copyOf(result.patches()));
            report.all(Event.Call.class).forEach(this::charge);
            if (report.all(Event.Fork.class).isEmpty()
                    || report.all(Event.Run.class).isEmpty()) {
                throw new UserError("it made no run"
                        + report.all(Event.Stop.class).stream()
                                .map(stop -> " (" + stop.reason() + ": " + stop.detail() + ")")
                                .findFirst()
                                .orElse(""));
            }
            return report;
        } finally {
            Folders.delete(journal);
        }
    }

    /** A job that made no run has to be paid for too. */
    private void charge(Event.Call call) {
        experiment.session.record(new Event.Call(
                experiment.nextRun(),
                RemoteBranches.word(call.role()),
                Math.max(0, call.tokens()),
                call.cost() == null ? null : Math.max(0, call.cost()),
                call.seconds()));
    }

    private static String whyItFailed(Completion ended) {
        if (ended.succeeded()) {
            return "";
        }
        return ended.output()
                .lines()
                .filter(line -> line.contains("[ERROR]"))
                .findFirst()
                .orElse(ended.tail(3));
    }

    private Path scratch(String name) {
        return experiment.session.folder().work().resolve(name);
    }
}
