package dev.autoresearch.build;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.build.BuildResult.Broken;
import dev.autoresearch.build.BuildResult.Built;
import dev.autoresearch.build.BuildResult.Route;
import dev.autoresearch.build.BuildResult.TestsFailed;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.surefire.Rerun;
import dev.autoresearch.surefire.TestRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Builds the trees of one session. Each tree that it is given holds tracked files only, with no earlier output. */
public final class Builder implements AutoCloseable {
    /** The last phase before tests run, so that plugins which rewrite classes have had their turn. */
    public static final String COMPILE_PHASE = "process-test-classes";

    private static final Duration FIRST_TIMEOUT = Duration.ofHours(2);
    private static final Duration TIMEOUT_MARGIN = Duration.ofMinutes(2);
    private static final int TIMEOUT_FACTOR = 5;

    private final ChildMaven maven;
    private final Path mavenJdk;
    private final List<String> goals;
    private final FastBuild fast;
    private volatile Duration cleanBuildTime = Duration.ZERO;
    private volatile boolean testsRunInMaven;
    private volatile List<String> latestWarnings = List.of();

    public Builder(
            ProcessRunner runner,
            MavenLaunch maven,
            Policy.BuildSettings settings,
            Path projectFromRoot,
            Artifacts artifacts) {
        ChildMaven.refusePublishing(settings.goals());
        this.maven = new ChildMaven(runner, maven, settings.args(), projectFromRoot);
        this.mavenJdk = maven.javaHome();
        this.goals = settings.goals();
        this.fast = new FastBuild(new WarmCompiler(runner, artifacts));
    }

    /** The clean Maven build, with tests. */
    public BuildResult verify(Path root) {
        Collection<String> warnings = new ConcurrentLinkedQueue<>();
        MavenRun run = maven.run(
                root, testJob().withLineListener(line -> Excerpt.warning(line).ifPresent(warnings::add)));
        latestWarnings = warnings.stream()
                .map(line -> Excerpt.fromRoot(line, run.root()))
                .distinct()
                .toList();
        if (!testsRunInMaven && run.log().steps().anyMatch(step -> step.flag("inMaven"))) {
            // Those tests ran on a JVM that was tuned for Maven.
            testsRunInMaven = true;
            run.log().children().forEach(module -> Trees.deleteInside(root, module.path("buildDirectory")));
            return verify(root);
        }
        if (cleanBuildTime.isZero() && !run.broken()) {
            cleanBuildTime = run.completion().elapsed();
        }
        return result(run, "a clean build with tests");
    }

    /** What the compiler warned of in the latest {@link #verify}, each beginning with its file. */
    public List<String> latestWarnings() {
        return latestWarnings;
    }

    /** Compiles with Maven, tests included, and runs none. */
    public BuildResult compile(Path root) {
        return compileWithMaven(root, "there is no earlier build to start from");
    }

    /** Compiles a tree that differs from the incumbent's by these paths, which are relative to the root. */
    public BuildResult compile(Path root, Build incumbent, List<String> changedPaths) {
        try {
            return fast.compile(root.toRealPath(), incumbent, changedPaths);
        } catch (Unsure e) {
            return compileWithMaven(root, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the policy's build goes past tests, and so makes files such as jars that {@code compile} does not. */
    public boolean packages() {
        return !List.of("clean", "test").containsAll(goals);
    }

    /** The policy's build without running tests: screening for a benchmark command that may use what it packages. */
    public BuildResult assemble(Path root) {
        return result(
                maven.run(root, testJob().withProperty("skipTests", true)), "the benchmark may use packaged files");
    }

    /**
     * Does ahead of time all that the next {@code compile} of a candidate in this tree can. It takes seconds of CPU for a
     * new incumbent and little otherwise, so call it while the agent thinks, and never during a measurement.
     */
    public void prepare(Build incumbent, Path candidateRoot) {
        try {
            fast.prepare(incumbent, candidateRoot.toRealPath());
        } catch (Unsure e) {
            // The candidate will be built by Maven, with this reason.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs tests of a build again, each time in a new {@link ScratchCopy}. */
    public Rerun rerun(Build build) {
        return tests -> {
            try (ScratchCopy copy = ScratchCopy.withClasses(build)) {
                MavenJob job = testJob()
                        .keepingOutput()
                        .selecting(suites(tests, false))
                        .withProperty("it.test", suites(tests, true))
                        .withProperty("failsafe.failIfNoSpecifiedTests", false)
                        .withProperty("it.failIfNoSpecifiedTests", false);
                return maven.run(copy.build().root(), job).tests();
            }
        };
    }

    /** For other Maven jobs on this project, with the same settings. */
    public ChildMaven maven() {
        return maven;
    }

    /** The policy's build as a job, with a deadline that suits this project. */
    public MavenJob testJob() {
        return MavenJob.of(goals, timeout()).withQuickStart(!testsRunInMaven);
    }

    /** How long the first whole {@link #verify} took; zero before there has been one. */
    public Duration cleanBuildTime() {
        return cleanBuildTime;
    }

    /** The digest of what is on disk now. It differs from {@link Build#digest()} once anything has altered the output. */
    public static String digestOf(Build build) {
        try {
            return Digests.combine(build, Digests.ofFiles(build));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        fast.close();
    }

    private Duration timeout() {
        return cleanBuildTime.isZero()
                ? FIRST_TIMEOUT
                : cleanBuildTime.multipliedBy(TIMEOUT_FACTOR).plus(TIMEOUT_MARGIN);
    }

    /** An empty pattern would select every test, so it starts with one that selects none. */
    private static String suites(Collection<TestRun> tests, boolean integration) {
        return tests.stream()
                .filter(test -> test.integration() == integration)
                .map(test -> "," + test.suite())
                .distinct()
                .collect(joining("", "no.such.Test", ""));
    }

    private BuildResult compileWithMaven(Path root, String reason) {
        MavenRun run =
                maven.run(root, MavenJob.of(List.of(COMPILE_PHASE), timeout()).withQuickStart(true));
        // Some modules compile only against a sibling's jar.
        return run.broken() && !run.timedOut() && packages() ? assemble(root) : result(run, reason);
    }

    private BuildResult result(MavenRun run, String reason) {
        if (run.broken()) {
            return new Broken(run.message(), run.timedOut());
        }
        Path root = run.root();
        Build model = BuildModel.of(root, maven.project(root), mavenJdk, run.log());
        requireOutputInTree(model);
        List<LogSection> testSteps =
                run.log().steps().filter(step -> step.is("TESTS")).toList();
        Optional<Path> altered = testSteps.stream()
                .flatMap(step -> step.paths("changed").stream())
                .filter(file -> file.toString().endsWith(".class"))
                .findFirst();
        if (altered.isPresent()) {
            return new Broken(
                    "Running the tests altered " + root.relativize(altered.get())
                            + ", so the classes are no longer those of the sources.",
                    false);
        }
        // What tests leave among the classes is no part of the program.
        testSteps.forEach(step -> step.paths("created").forEach(file -> Trees.deleteInside(root, file)));
        try {
            NavigableMap<String, String> hashes = Digests.ofFiles(model);
            Build build = BuildModel.withDigest(model, Digests.combine(model, hashes));
            fast.remember(new Recipe(build, hashes, run.log(), mavenJdk));
            return run.testsFailed()
                    ? new TestsFailed(build, run.tests(), run.message())
                    : new Built(build, run.tests(), new Route(false, reason));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void requireOutputInTree(Build build) {
        for (BuiltModule module : build.modules()) {
            if (!module.classes().startsWith(build.root())
                    || !module.testClasses().startsWith(build.root())) {
                throw new UserError(
                        module.id() + " is compiled to " + module.classes() + ", outside its source tree, "
                                + "where two builds would overwrite each other. Set its build directory to a folder in the project.");
            }
        }
    }
}
