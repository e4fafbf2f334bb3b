package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.MavenLaunch;
import dev.autoresearch.git.Commits;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.rules.Auditor;
import dev.autoresearch.referee.Standing.Level;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.surefire.TestReport;
import dev.autoresearch.surefire.TestRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The referee for work that no benchmark judges. Its incumbent may fail tests, or not compile at all. */
public final class Bench implements AutoCloseable {
    private static final List<String> SHOW_WARNINGS =
            List.of("-Dmaven.compiler.showWarnings=true", "-Dmaven.compiler.showDeprecation=true");

    private final Policy policy;
    private final Equipment equipment;
    private final Auditor auditor;
    private final Arena arena;
    private final CleanBuild cleanBuild;
    private Standing standing;

    /** Calibrated on the incumbent. */
    private final Map<Workload, Scales> scales = new HashMap<>();

    /** Builds and tests the commit, however that goes. */
    Bench(Policy policy, Equipment plain, String commit) {
        this.policy = policy;
        equipment = showingWarnings(plain);
        auditor = new Auditor(policy);
        arena = new Arena(policy, equipment, commit, true);
        cleanBuild = new CleanBuild(arena, policy, equipment);
        try {
            standing = standingOf(commit, cleanBuild.verify(commit));
            promote(standing, commit);
        } catch (Rejection broken) {
            standing = new Standing(
                    commit,
                    Level.BROKEN,
                    null,
                    TestReport.EMPTY,
                    broken.reason().lines().toList(),
                    List.of());
        }
    }

    /**
     * Throws a {@link Rejection} where the commit fails only for being confined, which no agent could mend.
     *
     * @param trusted whether the commit is the user's own, and so may be built as the user would
     */
    public static Bench open(Policy policy, Workshop workshop, String commit, boolean trusted) {
        return new BenchOpening(policy, commit, trusted).in(workshop);
    }

    public Standing standing() {
        return standing;
    }

    /**
     * After a keep, the candidate is the incumbent.
     *
     * @param playbook for the commit's trailers
     */
    public Verdict judge(
            Candidate candidate, Bounds bounds, Acceptance acceptance, String playbook, Stopwatch stopwatch) {
        Admission admission = new Admission(candidate);
        String tree = candidate.snapshot().treeId();
        try {
            stopwatch.run(Step.AUDIT, () -> admission.pass(auditor, change -> screen(change, bounds, acceptance)));
            Standing after = stopwatch.time(Step.TEST, () -> examine(tree, bounds));
            String reason = stopwatch.time(Step.MEASURE, () -> acceptance.accept(standing, after));
            arena.requireChallengerIntact(
                    tree, Objects.requireNonNull(after.build()), Trial.pathsOf(admission.change()));
            String message = KeepMessage.of(candidate, playbook, after.tests());
            String commit = Commits.create(equipment.repository().git(), tree, List.of(arena.commit()), message);
            promote(after, commit);
            return new Verdict(Outcome.ACCEPTED, reason, List.of(), "", null, commit, null, null);
        } catch (Rejection rejection) {
            return admission.discard(rejection, null, null);
        }
    }

    /** Runs some tests of the incumbent or of the candidate in hand once more. */
    public TestReport rerun(Standing of, List<TestRun> tests) {
        return cleanBuild.rerun(Objects.requireNonNull(of.build())).run(tests);
    }

    /** What doclint says of the incumbent's or the candidate's main sources, each line beginning with its file. */
    public List<String> doclint(Standing of) {
        return new Doclint(equipment).problems(Objects.requireNonNull(of.build()));
    }

    /** The files of the policy's holdout, which no agent may see. */
    public List<String> sourcesOf(Workload holdout) {
        Build build = standing.build();
        if (build != null) {
            try {
                return Scales.open(holdout, benchmark(), arena, equipment)
                        .benchmark()
                        .sourcePaths(build);
            } catch (Rejection cannotRun) {
                // As where it does not build.
            }
        }
        return Holdout.suspects(holdout, equipment.repository().tree(standing.tree()));
    }

    /** For a candidate that {@link #gainOf} is to measure. */
    public void requireMeasurable(Change change) {
        Forgery.requireNoMeansIn(change, benchmark().workload());
    }

    /** How the candidate in hand compares with the incumbent on the policy's benchmark. Its holdout must hold. */
    public Estimate gainOf(Standing candidate) {
        BenchmarkSettings settings = benchmark();
        if (standing.build() == null) {
            throw new Rejection(Outcome.NO_METRIC, "there is no build to compare it with");
        }
        Build build = Objects.requireNonNull(candidate.build());
        Comparison comparison =
                calibrated(settings.workload()).estimate(arena.incumbent(), build, settings.sensitivity());
        if (settings.holdout() != null) {
            Holdout.requireNoWorse(calibrated(settings.holdout()), arena.incumbent(), build);
        }
        arena.requireIncumbentIntact();
        return comparison.estimate();
    }

    @Override
    public void close() {
        arena.close();
    }

    private Scales calibrated(Workload workload) {
        return scales.computeIfAbsent(workload, unopened -> {
            Scales opened = Scales.open(workload, benchmark(), arena, equipment);
            opened.calibrate(arena.incumbent());
            return opened;
        });
    }

    private BenchmarkSettings benchmark() {
        return Objects.requireNonNull(policy.benchmark());
    }

    private static void screen(Change change, Bounds bounds, Acceptance acceptance) {
        if (change.files().isEmpty()) {
            throw new Rejection(Outcome.NO_PROGRESS, "it changed no file");
        }
        bounds.require(change);
        acceptance.screen(change);
    }

    private Standing examine(String tree, Bounds bounds) {
        Build build = cleanBuild.verify(tree);
        Build incumbent = standing.build();
        if (bounds.keepsBytecode() && (incumbent == null || !incumbent.digest().equals(build.digest()))) {
            throw new Rejection(Outcome.OUT_OF_BOUNDS, "it changes the compiled classes or the resources");
        }
        if (incumbent != null) {
            cleanBuild.requireKnownTestsHold(build);
        }
        return standingOf(tree, build);
    }

    private Standing standingOf(String tree, Build build) {
        TestReport tests = cleanBuild.latestTests();
        List<String> warnings = arena.builder().latestWarnings();
        if (!tests.failed().isEmpty()) {
            return new Standing(tree, Level.FAILS_TESTS, build, tests, tests.failures(), warnings);
        }
        try {
            cleanBuild.checks.requirePassed(build);
            return new Standing(tree, Level.GREEN, build, tests, List.of(), warnings);
        } catch (Rejection failed) {
            return new Standing(tree, Level.FAILS_CHECKS, build, tests, List.of(failed.reason()), warnings);
        }
    }

    private void promote(Standing kept, String commit) {
        cleanBuild.acceptAsItIs();
        arena.promote(Objects.requireNonNull(kept.build()), commit);
        standing = kept;
        scales.clear();
    }

    /** Older compiler plugins keep warnings to themselves. */
    private static Equipment showingWarnings(Equipment equipment) {
        MavenLaunch maven = equipment.maven();
        return new Equipment(
                equipment.repository(),
                equipment.project(),
                equipment.trees(),
                equipment.runner(),
                new MavenLaunch(
                        maven.mavenHome(),
                        maven.javaHome(),
                        maven.localRepository(),
                        maven.offline(),
                        Stream.concat(SHOW_WARNINGS.stream(), maven.arguments().stream())
                                .toList()),
                equipment.artifacts(),
                equipment.lock());
    }
}
