package dev.autoresearch.playbook;

import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Console;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.Desk;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.Plan;
import dev.autoresearch.loop.RunRecords;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.loop.Sitting;
import dev.autoresearch.playbook.book.Library;
import dev.autoresearch.playbook.book.Script;
import dev.autoresearch.policy.ResearchSettings;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.policy.yaml.PolicyLoader;
import dev.autoresearch.referee.Bounds;
import dev.autoresearch.session.StateFolder;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One invocation of some playbooks, or of the orchestrator. */
public record PlaybookGoal(RunRequest request, Order order, Console console, Clock clock) {
    private static final int LONGEST_TITLE = 1500;
    private static final Duration TIMER_SLACK = Duration.ofSeconds(1);

    public Ending run() {
        List<Note> handoff = order.handoff() == null ? List.of() : Handoff.read(order.handoff());
        return new Sitting(request, console, clock).hold(this::plan, desk -> work(desk, handoff));
    }

    /** The profile under which changes are audited, here and when they are merged. */
    String profile() {
        String named = request.overrides().profile();
        return named == null || named.isBlank() ? PolicyLoader.RESEARCH_PROFILE : named;
    }

    /** For a goal that a playbook calls. */
    RunRequest requestFor(@Nullable String profile, @Nullable String goal) {
        RunRequest.Overrides given = request.overrides();
        return new RunRequest(
                request.project(),
                new RunRequest.Overrides(
                        profile, goal, given.maxRuns(), given.maxMinutes(), given.agent(), given.forks()),
                request.maven(),
                request.artifacts());
    }

    private Plan plan(Repository repository) {
        Library library = Library.at(repository.tree(Plan.headOf(repository)));
        if (order.playbooks().isEmpty() && order.goal().isEmpty()) {
            throw new UserError("Name a playbook with -Dautoresearch.name=..., or say what you want with"
                    + " -Dautoresearch.goal=\"...\". The playbooks:"
                    + library.all().stream()
                            .map(playbook -> "\n  %-10s %s".formatted(playbook.name(), playbook.description()))
                            .collect(Collectors.joining()));
        }
        Plan plan = Plan.forGoal(repository, requestFor(profile(), null), title(repository));
        if (!new SecretScanner(plan.policy().secrets())
                .scanMessage(order.goal())
                .isEmpty()) {
            throw new UserError("The goal holds a secret, and would put it into a branch's name. Leave it out.");
        }
        // Mistakes show before a session is begun, and a stop leaves no old verdict behind.
        scripts(library, plan, order.playbooks(), Map.of())
                .forEach(script -> Folders.delete(Reports.folder(request.project(), script.name())));
        if (new StateFolder(repository.root()).isPaused()) {
            throw new UserError(Context.PAUSED.detail() + " " + Context.PAUSED.nextStep());
        }
        return plan;
    }

    /** A session is about one state of the code. A commit that changes only the policy, to raise a budget, resumes it. */
    private String title(Repository repository) {
        String code = repository
                .git()
                .run("rev-list", "-1", "HEAD", "--", ".", ":(exclude)autoresearch.yaml", ":(exclude)autoresearch.yml");
        return String.join(
                        " ",
                        order.playbooks().isEmpty() ? "goal" : String.join(",", order.playbooks()),
                        RunRecords.abbreviated(code.isEmpty() ? Plan.headOf(repository) : code),
                        Text.oneLine(order.goal(), LONGEST_TITLE))
                .strip();
    }

    private Stop work(Desk desk, List<Note> handoff) {
        Plan plan = desk.plan();
        if (desk.session().history().latest(Event.Answer.class).isPresent()) {
            desk.reporter()
                    .say("What this session has done already is replayed. To start afresh: mvn autoresearch:clear "
                            + ShellWord.quoted("-Dautoresearch.goal=" + plan.goal()));
        }
        Context context = new Context(this, desk);
        try (context) {
            return perform(context, handoff);
        } catch (RuntimeException e) {
            // Left to the sitting, a stop on request would send the user to the goal run.
            if (context.isCutOff()
                    && desk.session()
                                    .elapsed()
                                    .plus(TIMER_SLACK)
                                    .compareTo(plan.budgets().time())
                            < 0) {
                return Context.STOPPED;
            }
            throw e;
        }
    }

    private Stop perform(Context context, List<Note> handoff) {
        Plan plan = context.desk().plan();
        Library library = Library.at(context.repository().tree(plan.head()));
        if (order.playbooks().isEmpty()) {
            return new Orchestrator(
                            context, pipeline -> scripts(library, plan, pipeline.playbooks(), pipeline.with()), handoff)
                    .run();
        }
        Chain chain = new Chain(context, scripts(library, plan, order.playbooks(), Map.of()), handoff);
        chain.run();
        return chain.stop(chain.isDone() ? StopReason.DONE : StopReason.UNMET, "");
    }

    private List<Script> scripts(Library library, Plan plan, List<String> names, Map<String, String> defaults) {
        Map<String, String> inputs = new HashMap<>(defaults);
        inputs.putAll(order.inputs());
        return names.stream()
                .map(name -> library.named(name).script(inputs, settings(plan)))
                .toList();
    }

    /** What every playbook may use of the policy. */
    static Map<String, String> settings(Plan plan) {
        ResearchSettings research = plan.policy().research();
        return Map.of(
                "maxResearchers", Integer.toString(research.maxResearchers()),
                "maxRetries", Integer.toString(research.maxRetries()),
                "maxImplementerTurns", Integer.toString(research.maxImplementerTurns()),
                "implement", Integer.toString(research.implement()),
                "rules", new Bounds(plan.policy(), Set.of(Bounds.Edit.values())).describe());
    }
}
