package dev.autoresearch.loop;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Text;
import dev.autoresearch.loop.RunRequest.Overrides;
import dev.autoresearch.moving.BorrowedSetup;
import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.StopLimits;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.stop.Budgets;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The policy at the user's HEAD, or what another tool's folder gives in its place, with the command line's overrides and everything that {@code run} needs of it.
 *
 * @param policyId changes when the policy's files or the profile do
 * @param guidance what the user has written for the agent outside the policy; may be empty
 */
public record Plan(
        String head,
        Policy policy,
        String policyId,
        String goal,
        Budgets budgets,
        AgentSettings agent,
        int forks,
        String guidance) {
    private static final int LONGEST_GOAL = 2000;
    private static final String BORROWED = "borrowed ";

    /** For the experiment loop, which needs a benchmark. */
    static Plan forLoop(Repository repository, RunRequest request) {
        Plan plan = of(repository, request);
        if (plan.policy().benchmark() == null) {
            throw new UserError("The policy has no benchmark. Add one (benchmark: {jmh: CsvBenchmark}) and commit it.");
        }
        return plan;
    }

    public static Plan of(Repository repository, RunRequest request) {
        Overrides overrides = request.overrides();
        String head = headOf(repository);
        Tree tree = repository.tree(head);
        return Policies.at(tree, overrides.profile(), request.artifacts())
                .map(policy -> of(head, policy, idOf(policy, tree), overrides.goal(), overrides, ""))
                .or(() -> BorrowedSetup.find(request.project(), repository.root())
                        .map(setup -> borrowed(head, tree, setup, request)))
                .orElseThrow(() -> noPolicy(repository.root()));
    }

    private static Plan borrowed(String head, Tree tree, BorrowedSetup setup, RunRequest request) {
        Overrides overrides = request.overrides();
        Policy policy = Policies.ofText(setup.policy(), tree, overrides.profile(), request.artifacts());
        if (policy.goal() == null && overrides.goal() == null) {
            throw new UserError(
                    "The other tool's files name no goal. Pass one: mvn autoresearch:run -Dautoresearch.goal=\"Parse CSV faster\"");
        }
        String id = BORROWED + UUID.nameUUIDFromBytes(setup.policy().getBytes(StandardCharsets.UTF_8));
        return of(head, policy, id, overrides.goal(), overrides, setup.guidance());
    }

    private static UserError noPolicy(Path root) {
        return new UserError("HEAD has no autoresearch.yaml at the root of " + root + ". "
                + (Files.exists(root.resolve(Policies.FILE_NAME))
                        ? "Commit the one that is there: git add autoresearch.yaml && git commit -m \"Add the autoresearch policy\""
                        : "Have one written: mvn autoresearch:init -Dautoresearch.goal=\"Parse CSV faster\""));
    }

    /** For work with a goal of its own, which needs no benchmark, and takes the defaults where HEAD has no policy. */
    public static Plan forGoal(Repository repository, RunRequest request, String goal) {
        String head = headOf(repository);
        Tree tree = repository.tree(head);
        Policy policy = Policies.atOrDefaults(tree, request.overrides().profile(), request.artifacts());
        return of(head, policy, idOf(policy, tree), goal, request.overrides(), "");
    }

    public static String headOf(Repository repository) {
        return repository
                .resolve("HEAD")
                .orElseThrow(() -> new UserError("This repository has no commit yet. Commit the project first."));
    }

    private static String idOf(Policy policy, Tree tree) {
        return policy.files().stream()
                .flatMap(path -> tree.file(path).stream())
                .map(FileVersion::contentId)
                .collect(Collectors.joining(","));
    }

    private static Plan of(
            String head,
            Policy policy,
            String filesId,
            @Nullable String givenGoal,
            Overrides overrides,
            String guidance) {
        if (policy.secretsOnly()) {
            throw new UserError("The secrets profile is for audits: it would switch off the rules that keep an agent"
                    + " in bounds. Run without it.");
        }
        String goal = givenGoal != null ? givenGoal : policy.goal();
        if (goal == null || goal.isBlank()) {
            throw new UserError("There is no goal. Add one to the policy (goal: Parse CSV faster) and commit it, or"
                    + " pass -Dautoresearch.goal=...");
        }
        String policyId = filesId + (overrides.profile() == null ? "" : " " + overrides.profile());
        AgentSettings agent = agent(policy.agent(), overrides.agent());
        return new Plan(
                head,
                policy,
                policyId,
                Text.oneLine(goal, LONGEST_GOAL),
                budgets(policy.stop(), overrides),
                agent,
                forks(policy, agent, overrides),
                guidance);
    }

    /** Whether another tool's folder stands in for a policy. */
    public boolean isBorrowed() {
        return policyId.startsWith(BORROWED);
    }

    public BenchmarkSettings benchmark() {
        return Objects.requireNonNull(policy.benchmark());
    }

    /** The built-in proposer has no memory to flush, and would offer every branch the same rewrites. */
    private static int forks(Policy policy, AgentSettings agent, Overrides overrides) {
        int count = Objects.requireNonNullElse(overrides.forks(), policy.forks().count());
        if (count < 0) {
            throw new UserError("autoresearch.forks must be the number of branches in a round, or 0 for no rounds.");
        }
        return agent.isBuiltin() ? 0 : count;
    }

    private static Budgets budgets(StopLimits limits, Overrides overrides) {
        int maxRuns = Objects.requireNonNullElse(overrides.maxRuns(), limits.maxRuns());
        double maxMinutes = Objects.requireNonNullElse(overrides.maxMinutes(), limits.maxMinutes());
        if (maxRuns < 1 || !(maxMinutes > 0) || Double.isInfinite(maxMinutes)) {
            throw new UserError("autoresearch.maxRuns and autoresearch.maxMinutes must be numbers above zero.");
        }
        return new Budgets(new StopLimits(
                maxRuns,
                maxMinutes,
                limits.maxCost(),
                limits.maxTokens(),
                limits.maxDiscards(),
                limits.maxNoise(),
                limits.target(),
                limits.onFailure()));
    }

    private static AgentSettings agent(AgentSettings settings, @Nullable String name) {
        if (name == null) {
            return settings;
        }
        return settings.using(programNamed(name));
    }

    /** Reads the value of {@code autoresearch.agent}. */
    public static AgentSettings.Program programNamed(String name) {
        List<AgentSettings.Program> programs = Arrays.asList(AgentSettings.Program.values());
        return programs.stream()
                .filter(known -> Ids.of(known).equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new UserError("autoresearch.agent must be one of "
                        + programs.stream().map(Ids::of).collect(Collectors.joining(", "))
                        + ". A command of your own goes in the policy, as agent.command."));
    }
}
