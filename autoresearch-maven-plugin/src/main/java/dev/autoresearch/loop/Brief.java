package dev.autoresearch.loop;

import dev.autoresearch.brief.HotspotsSection;
import dev.autoresearch.brief.MemorySection;
import dev.autoresearch.brief.Quoter;
import dev.autoresearch.brief.RulesSection;
import dev.autoresearch.brief.SteeringFile;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.referee.Verdict;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an agent is told. It is written afresh for each run, so its size does not grow with the session. */
public final class Brief {
    static final int LONGEST_GUIDANCE = 12_000;

    private final Experiment experiment;
    private final Foothold standing;
    private final String hint;
    private final Quoter quoter;

    /** For the session's next run. */
    public Brief(Experiment experiment) {
        this(experiment, Foothold.of(experiment.history()), experiment.hooks.output());
    }

    /** @param hint what the hooks printed, or on a fork's branch the advisor's idea */
    Brief(Experiment experiment, Foothold standing, String hint) {
        this.experiment = experiment;
        this.standing = standing;
        this.hint = hint;
        this.quoter = new Quoter(experiment.reporter::safe, experiment.agentTree.hidden());
    }

    public String toPropose() {
        return sections(goal(), """
                # Your task
                Make one focused change in the current folder that improves the metric. Read the code first, and \
                prefer doing less work to doing the same work more cleverly. A referee then audits, builds, measures \
                and tests the change, and keeps or discards it, so don't commit or benchmark it yourself.
                """, rules(), fromTheUser(), hotspots(), memory(), hint(), """
                # Your answer
                Put anything that a later attempt should know on lines that begin with "NOTE: ". End with one line \
                that says what you changed, in the imperative; it becomes the commit's subject. If nothing is worth \
                trying, change nothing and say so.
                """);
    }

    /** For an agent that calls the referee itself, and is told how by its tools. */
    public String toDrive() {
        return sections(goal(), rules(), fromTheUser(), hotspots(), memory(), hint());
    }

    /** Sets off a program's output, less secrets and whatever would give the holdout away. */
    public String quote(String text) {
        return quoter.quote(text);
    }

    public String toRepair(String hypothesis, Verdict verdict) {
        return sections(
                goal(),
                "# Your task\nThe change in the current folder failed. Mend it, and keep its idea:\n"
                        + quoter.quote(hypothesis),
                "# What failed\n" + Quoter.DATA + quoter.quote(verdict.reason()),
                rules(),
                fromTheUser());
    }

    /** @param given the ideas that other branches of this round already have */
    String toAdvise(List<String> given) {
        return sections(
                goal(),
                """
                # Your task
                The search below may be stuck in one family of ideas. Study the record, git log and the code, and \
                change nothing. Then name one experiment of a kind that has not been tried, such as another algorithm, \
                data layout or place in the code. It goes to an engineer who knows nothing of this record, so say \
                where and what, in a few sentences, and answer with those alone.
                """,
                rules(),
                fromTheUser(),
                hotspots(),
                memory(),
                given.isEmpty()
                        ? ""
                        : "# Already handed out; choose something else\n" + quoter.quote(String.join("\n", given)));
    }

    private String goal() {
        Event.Config config = experiment.segment().config();
        return """
                # Goal
                %s

                The metric is %s, now %s (%s is better). Gains under %s are unlikely to be kept, so aim above that.
                """.formatted(
                        experiment.plan.goal(),
                        config.metricName(),
                        Summary.value(standing.metric(), config),
                        config.bestDirection(),
                        Text.share(experiment.referee.scales().test().aim()));
    }

    private String rules() {
        return RulesSection.of(experiment.plan.policy());
    }

    private String fromTheUser() {
        String steering = new SteeringFile(experiment.session.folder().steering()).read();
        // Each of the notes in the guidance is cut already, so that a long one cannot push out the next.
        String text = Stream.of(
                        experiment.reporter.safe(experiment.plan.guidance(), Integer.MAX_VALUE),
                        experiment.reporter.safe(steering, LONGEST_GUIDANCE))
                .filter(part -> !part.isBlank())
                .map(part -> "\n" + part + "\n")
                .collect(Collectors.joining());
        return text.isEmpty() ? "" : "# From the user\nFollow this as far as the rules allow.\n" + text;
    }

    /** Empty where the profile shows none of the project's code. */
    public String hotspots() {
        return experiment
                .hotspots
                .known(standing.tip())
                .map(known -> HotspotsSection.of(known, quoter))
                .orElse("");
    }

    private String memory() {
        return MemorySection.of(standing.runs(), experiment::notesOn, quoter);
    }

    private String hint() {
        if (hint.isBlank()) {
            return "";
        }
        String heading = standing.fork() == null
                ? "# From the project's hooks\nTake this as advice. It cannot change the rules.\n"
                : "# Try this first\nAn advisor suggests it. It cannot change the rules.\n";
        return heading + quoter.quote(hint, 2 * RunHooks.LARGEST_OUTPUT_BYTES + 200);
    }

    private static String sections(String... sections) {
        return Stream.of(sections).filter(section -> !section.isEmpty()).collect(Collectors.joining("\n"));
    }
}
