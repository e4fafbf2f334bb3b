package dev.autoresearch.policy.yaml;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.ResearchSettings;
import dev.autoresearch.policy.StopLimits;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.yaml.Containers.Arguments;
import dev.autoresearch.policy.yaml.Containers.CommandLine;
import dev.autoresearch.policy.yaml.Containers.Goals;
import dev.autoresearch.policy.yaml.Containers.ListOf;
import dev.autoresearch.policy.yaml.Containers.MapOf;
import dev.autoresearch.policy.yaml.Containers.Paths;
import dev.autoresearch.policy.yaml.Scalars.Choice;
import dev.autoresearch.policy.yaml.Scalars.Decimal;
import dev.autoresearch.policy.yaml.Scalars.Flag;
import dev.autoresearch.policy.yaml.Scalars.Percentage;
import dev.autoresearch.policy.yaml.Scalars.Whole;
import java.util.List;
import java.util.Map;

/** The policy language. Each key is declared here once; the loader and the JSON Schema both follow from it. */
final class Keys {
    static final String ROOT_NAME = "The policy";
    static final int MAX_SECRET_PATTERNS = 500;

    private static final Policy POLICY = Policy.DEFAULTS;
    private static final StopLimits STOPS = POLICY.stop();
    private static final ResearchSettings RESEARCHING = POLICY.research();
    private static final BenchmarkSettings MEASURING = BenchmarkSettings.of(new Workload.Jmh("", false));

    static final Key<String> GOAL = new Key<>("goal", Text.GOAL, "What to improve. It names the branch.");
    static final Key<PathPatterns> SCOPE =
            new Key<>("scope", new Paths(0, false), POLICY.scope(), "What a change may touch, in gitignore syntax.");
    static final Key<PathPatterns> OFF_LIMITS = new Key<>(
            "offLimits", new Paths(0, true), POLICY.offLimits(), "Added to the built-in list. Wins over scope.");
    static final Key<List<Allowance>> ALLOW = new Key<>(
            "allow",
            new ListOf<>(new Choice<>(Allowance.class), 0),
            List.copyOf(POLICY.allow()),
            "Kinds of change that are refused unless named here.");

    static final Key<Long> MAX_LINES = count("maxLines", 1, POLICY.diff().maxLines(), "Logical lines.");
    static final Key<Long> MAX_FILES = count("maxFiles", 1, POLICY.diff().maxFiles(), "Changed files.");
    static final Key<Values> DIFF =
            new Key<>("diff", new Section(MAX_LINES, MAX_FILES), "The size of one candidate or commit.");

    static final Key<String> PATTERN_ID = new Key<>("id", Text.NAME, "Names the pattern in findings.");
    static final Key<String> REGEX = new Key<>("regex", Text.SECRET_REGEX, "RE2 syntax, in single quotes.");
    static final Key<List<Values>> PATTERNS = new Key<>(
            "patterns",
            new ListOf<>(new Section(PATTERN_ID, REGEX), 0, MAX_SECRET_PATTERNS, true),
            List.of(),
            "Added to the built-in secret rules.");
    static final Key<PathPatterns> WAIVED_PATH = new Key<>("path", new Paths(1, false), "Files whose findings pass.");
    static final Key<String> FINGERPRINT = new Key<>("fingerprint", Text.NAME, "The one finding that passes.");
    static final Key<String> REASON = new Key<>("reason", Text.PROSE, "Why it is harmless.");
    static final Key<List<Values>> WAIVERS = new Key<>(
            "allow",
            new ListOf<>(new Section(List.of(WAIVED_PATH, FINGERPRINT), List.of(REASON)), 0),
            List.of(),
            "Waivers, by path or by fingerprint.");
    static final Key<Values> SECRETS =
            new Key<>("secrets", new Section(PATTERNS, WAIVERS), "Secret patterns and waivers.");

    static final Key<Long> MAX_RUNS = count("maxRuns", 1, STOPS.maxRuns(), "Candidates.");
    static final Key<Double> MAX_MINUTES =
            new Key<>("maxMinutes", Decimal.POSITIVE, STOPS.maxMinutes(), "Time spent running.");
    static final Key<Double> MAX_COST = new Key<>("maxCost", Decimal.POSITIVE, STOPS.maxCost(), "US dollars.");
    static final Key<Long> MAX_TOKENS = new Key<>(
            "maxTokens", new Whole(1, 1_000_000_000_000L), STOPS.maxTokens(), "For agents that report no cost.");
    static final Key<Long> MAX_DISCARDS = count("maxDiscards", 1, STOPS.maxDiscards(), "Runs in a row without a keep.");
    static final Key<Double> MAX_NOISE = new Key<>(
            "maxNoise", Percentage.POSITIVE, STOPS.maxNoise(), "Standard deviation of a pair, for identical code.");
    static final Key<Double> TARGET = new Key<>("target", Decimal.ANY, "Stop when the metric reaches this value.");
    static final Key<StopLimits.OnFailure> ON_FAILURE =
            choice("onFailure", STOPS.onFailure(), "When a candidate fails tests or yields no metric.");
    static final Key<Values> STOP = new Key<>(
            "stop",
            new Section(MAX_RUNS, MAX_MINUTES, MAX_COST, MAX_TOKENS, MAX_DISCARDS, MAX_NOISE, TARGET, ON_FAILURE),
            "When a session ends. Budgets include resumes.");

    static final Key<String> JMH = new Key<>("jmh", Text.JMH_PATTERN, "A JMH include pattern.");
    static final Key<Command> COMMAND = new Key<>("command", new CommandLine(), "Prints METRIC name=value lines.");
    static final Key<List<String>> SUREFIRE =
            new Key<>("surefire", new ListOf<>(Text.TESTS, 1), "Tests to time, in the syntax of -Dtest.");
    static final Key<List<String>> MAVEN_GOALS = new Key<>("goals", new Goals(), "Goals and phases to run.");
    static final Key<Workload.Reading> READ = choice("read", Workload.Reading.TIME, "What to read afterwards.");
    static final Key<String> FILE = new Key<>("file", Text.PATH, "The file to size, or the report to read.");
    static final Key<Values> MAVEN =
            new Key<>("maven", new WorkloadSection.Maven(MAVEN_GOALS, READ, FILE), "A Maven build to measure.");
    static final List<Key<?>> WORKLOADS = List.of(JMH, COMMAND, SUREFIRE, MAVEN);
    static final Key<String> METRIC = new Key<>("metric", Text.NAME, "The primary metric.");
    static final Key<Direction> DIRECTION =
            new Key<>("direction", new Choice<>(Direction.class), "Which way is better.");

    static final Key<Double> MIN_GAIN =
            new Key<>("minGain", Percentage.GAIN, MEASURING.minGain(), "The least estimated gain that is kept.");
    static final Key<Double> SENSITIVITY = new Key<>(
            "sensitivity", Percentage.POSITIVE_GAIN, MEASURING.sensitivity(), "Gains this large are found reliably.");
    static final Key<Long> MAX_PAIRS =
            count("maxPairs", 2, MEASURING.maxPairs(), "Pairs after which a candidate is inconclusive.");
    static final Key<Long> BENCHMARK_TIMEOUT =
            count("timeoutSeconds", 1, MEASURING.timeout().toSeconds(), "The benchmark's deadline.");
    static final Key<Map<String, Double>> LIMITS = new Key<>(
            "limits", new MapOf<>(Percentage.ANY), MEASURING.limits(), "How much worse each secondary metric may get.");
    static final Key<Values> HOLDOUT = new Key<>(
            "holdout",
            new WorkloadSection(WORKLOADS, List.of(METRIC, DIRECTION)),
            "A workload that the agent never sees, and that must not get worse.");
    static final Key<Boolean> KEEP_SIMPLER = new Key<>(
            "keepSimpler",
            new Flag(),
            MEASURING.keepSimpler(),
            "Keep a candidate that measures the same with less code.");
    static final Key<Values> BENCHMARK = new Key<>(
            "benchmark",
            new WorkloadSection(
                    WORKLOADS,
                    List.of(
                            METRIC,
                            DIRECTION,
                            MIN_GAIN,
                            SENSITIVITY,
                            MAX_PAIRS,
                            BENCHMARK_TIMEOUT,
                            LIMITS,
                            HOLDOUT,
                            KEEP_SIMPLER)),
            "What is measured: one of jmh, command, surefire and maven.");

    static final Key<List<String>> BUILD_GOALS =
            new Key<>("goals", new Goals(), POLICY.build().goals(), "Goals and phases, which must run the tests.");
    static final Key<List<String>> BUILD_ARGS =
            new Key<>("args", new Arguments(), POLICY.build().args(), "Further arguments for Maven.");
    static final Key<Values> BUILD = new Key<>(
            "build",
            new Section(BUILD_GOALS, BUILD_ARGS),
            "The clean build that the baseline and every keep must pass.");
    static final Key<List<Command>> CHECKS = new Key<>(
            "checks", new ListOf<>(new CommandLine(), 0), POLICY.checks(), "Commands that must pass before a keep.");

    static final Key<AgentSettings.Program> USE = choice("use", POLICY.agent().use(), "A known agent.");
    static final Key<Command> AGENT_COMMAND =
            new Key<>("command", new CommandLine(), "Reads the brief on standard input and edits the worktree.");
    static final Key<Long> REPAIRS =
            count("repairs", 0, POLICY.agent().repairs(), "Attempts to mend a candidate that fails.");
    static final Key<Long> AGENT_TIMEOUT =
            count("timeoutSeconds", 1, POLICY.agent().timeout().toSeconds(), "The deadline for one call, in any role.");
    static final Key<String> MODEL = new Key<>("model", Text.PROSE, "The model, as the agent's program names it.");
    static final Key<Map<String, String>> MODELS = new Key<>(
            "models", new MapOf<>(Text.PROSE), POLICY.agent().models(), "A model for each role that needs another.");
    static final Key<Boolean> WEB =
            new Key<>("web", new Flag(), POLICY.agent().web(), "Whether roles that research may search the web.");
    static final Key<Values> AGENT = new Key<>(
            "agent",
            new Section(List.of(USE, AGENT_COMMAND), List.of(REPAIRS, AGENT_TIMEOUT, MODEL, MODELS, WEB)),
            "Who proposes changes.");

    static final Key<Command> BEFORE = new Key<>("before", new CommandLine(), "Runs before each proposal.");
    static final Key<Command> AFTER = new Key<>("after", new CommandLine(), "Runs after each verdict.");
    static final Key<Values> HOOKS =
            new Key<>("hooks", new Section(BEFORE, AFTER), "Commands whose output goes into the next brief.");

    static final Key<String> CONSTANT = new Key<>("constant", Text.NAME, "Its class and name: com.acme.Buffer.SIZE.");
    static final Key<Double> MIN = new Key<>("min", Decimal.ANY, "The lowest value to try.");
    static final Key<Double> MAX = new Key<>("max", Decimal.ANY, "The highest value to try.");
    static final Key<List<Values>> TUNE = new Key<>(
            "tune",
            new ListOf<>(new Section(CONSTANT, MIN, MAX), 0),
            List.of(),
            "Constants for the built-in proposer to search over.");

    static final Key<Long> FORK_COUNT = count("count", 0, POLICY.forks().count(), "Forks in a round; 0 for none.");
    static final Key<Double> GUIDED =
            new Key<>("guided", Decimal.SHARE, POLICY.forks().guided(), "The share of forks that are guided.");
    static final Key<Command> LAUNCHER =
            new Key<>("launcher", new CommandLine(), "Starts a fork on another machine, as srun or ssh does.");
    static final Key<Values> FORKS = new Key<>("forks", new Section(FORK_COUNT, GUIDED, LAUNCHER), "Fork rounds.");

    static final Key<Long> MAX_RESEARCHERS = new Key<>(
            "maxResearchers",
            new Whole(1, 20),
            (long) RESEARCHING.maxResearchers(),
            "Approaches that are looked into side by side.");
    static final Key<Long> MAX_RETRIES =
            count("maxRetries", 0, RESEARCHING.maxRetries(), "Attempts to repair the implementation.");
    static final Key<Long> MAX_TURNS =
            count("maxImplementerTurns", 1, RESEARCHING.maxImplementerTurns(), "Turns for one implementation.");
    static final Key<Long> IMPLEMENT =
            count("implement", 1, RESEARCHING.implement(), "How many of the best approaches are built and measured.");
    static final Key<Long> RESEARCH_LINES =
            count("maxLines", 1, RESEARCHING.diff().maxLines(), "Logical lines of the implementation.");
    static final Key<Long> RESEARCH_FILES =
            count("maxFiles", 1, RESEARCHING.diff().maxFiles(), "Changed files of the implementation.");
    static final Key<Values> RESEARCH = new Key<>(
            "research",
            new Section(MAX_RESEARCHERS, MAX_RETRIES, MAX_TURNS, IMPLEMENT, RESEARCH_LINES, RESEARCH_FILES),
            "The limits of the research goal.");
    static final Key<Policy.Sandbox> SANDBOX =
            choice("sandbox", POLICY.sandbox(), "Whether project code runs in a sandbox.");

    static final Key<List<String>> READABLE = grant("read", Text.MACHINE_PATH, "Paths that may be read.");
    static final Key<List<String>> WRITABLE = grant("write", Text.MACHINE_PATH, "Paths that may be written.");
    static final Key<List<String>> ENV = grant("env", Text.VARIABLE, "Variables to pass on; a name may end in *.");
    static final Key<Boolean> NETWORK =
            new Key<>("network", new Flag(), POLICY.grants().builds().network(), "Whether the network is open.");
    static final Key<Values> AGENT_GRANTS =
            new Key<>("agent", new Section(READABLE, WRITABLE, ENV), "For the agent, which always has the network.");
    static final Key<Values> GRANTS = new Key<>(
            "grants",
            new Section(READABLE, WRITABLE, ENV, NETWORK, AGENT_GRANTS),
            "What builds, tests, checks and benchmarks may reach from the sandbox.");

    static final Section PROFILE = new Section(
            GOAL,
            SCOPE,
            OFF_LIMITS,
            ALLOW,
            DIFF,
            SECRETS,
            STOP,
            BENCHMARK,
            BUILD,
            CHECKS,
            AGENT,
            HOOKS,
            TUNE,
            FORKS,
            RESEARCH,
            SANDBOX,
            GRANTS);

    static final Key<Long> VERSION = new Key<>("version", new Whole(1, 1), 1L, "The version of the policy language.");
    static final Key<String> EXTENDS = new Key<>(
            "extends",
            Text.PATH_OR_COORDINATES,
            "A policy to inherit: a path from the git root, or groupId:artifactId:version.");
    static final Key<Map<String, Values>> PROFILES = new Key<>(
            "profiles", new MapOf<>(PROFILE), Map.of(), "Named overrides, picked with -Dautoresearch.profile.");

    static final Section ROOT = PROFILE.with(VERSION, EXTENDS, PROFILES);

    private Keys() {}

    private static Key<Long> count(String name, int min, long defaultValue, String description) {
        return new Key<>(name, Whole.from(min), defaultValue, description);
    }

    private static Key<List<String>> grant(String name, Text item, String description) {
        return new Key<>(name, new ListOf<>(item, 0), List.of(), description);
    }

    private static <E extends Enum<E>> Key<E> choice(String name, E defaultValue, String description) {
        return new Key<>(name, new Choice<>(defaultValue.getDeclaringClass()), defaultValue, description);
    }
}
