package dev.autoresearch.referee;

import dev.autoresearch.adequacy.Coverage;
import dev.autoresearch.adequacy.Sabotage;
import dev.autoresearch.adequacy.UnexecutedLines;
import dev.autoresearch.build.Build;
import dev.autoresearch.git.ChangedLines;
import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.rules.Auditor;
import dev.autoresearch.profile.Profile;
import dev.autoresearch.surefire.TestId;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds the incumbent, and judges candidates against it. Nothing that a proposer says has any weight here. */
public final class Referee implements AutoCloseable {
    final Equipment equipment;
    final BenchmarkSettings settings;
    final Auditor auditor;
    final Arena arena;
    final CleanBuild cleanBuild;
    private final Scales scales;
    private final @Nullable Scales holdout;

    /** The commits that have passed the very tests to which candidates are now held. */
    private final Set<String> passed = new HashSet<>();

    /** Builds and tests the commit, and finds the benchmark in it. A {@link Rejection} says why that failed. */
    public Referee(Policy policy, BenchmarkSettings settings, Equipment equipment, String commit) {
        this.equipment = equipment;
        this.settings = settings;
        auditor = new Auditor(policy);
        arena = new Arena(
                policy, equipment, commit, policy.allows(Allowance.DEPENDENCIES) || policy.allows(Allowance.BUILD));
        cleanBuild = new CleanBuild(arena, policy, equipment);
        cleanBuild.baseline();
        passed.add(commit);
        scales = Scales.open(settings.workload(), settings, arena, equipment);
        holdout = settings.holdout() == null ? null : Scales.open(settings.holdout(), settings, arena, equipment);
    }

    public Build incumbent() {
        return arena.incumbent();
    }

    public String incumbentCommit() {
        return arena.commit();
    }

    public Scales scales() {
        return scales;
    }

    public Optional<Scales> holdout() {
        return Optional.ofNullable(holdout);
    }

    /** How many tests the incumbent passes. */
    public int tests() {
        return cleanBuild.tests();
    }

    /** The tests seen so far to both pass and fail without any candidate's change. */
    public List<TestId> flakyTests() {
        return cleanBuild.flakyTests();
    }

    /** After a keep, the candidate is the incumbent. */
    public Verdict judge(Candidate candidate, Stopwatch stopwatch) {
        int tests = tests();
        Verdict verdict = new Trial(this, candidate, stopwatch).verdict();
        if (tests() != tests) {
            passed.clear();
        }
        passed.add(arena.commit());
        return verdict;
    }

    /** Makes the incumbent a commit that was one before, as the branches of a fork round take turns. */
    public void moveTo(String commit) {
        if (!passed.contains(commit)) {
            // Even a proof that fails replaces the tests to which candidates are held.
            passed.clear();
            arena.restartAt(commit, cleanBuild::baseline);
            passed.add(commit);
        } else if (!commit.equals(arena.commit())) {
            arena.promote(CleanBuild.built(arena.rebuild(commit)), commit);
        }
    }

    /** Prepares for the next candidate. */
    public void tidy() {
        arena.tidy();
    }

    /** A fresh comparison of an earlier commit with the incumbent. */
    public Comparison totalSince(String base, double expectedGain) {
        return scales.estimate(challenger(base), incumbent(), expectedGain);
    }

    /** Whether the incumbent is better than an earlier commit, by the test that candidates face. */
    public Comparison gainSince(String base) {
        return scales.lookForGain(challenger(base), incumbent(), arena::requireIncumbentIntact);
    }

    private Build challenger(String commit) {
        arena.requireIncumbentIntact();
        return CleanBuild.built(
                arena.compile(commit, Trial.pathsOf(equipment.repository().change(arena.commit(), commit, ""))));
    }

    /** Whether the tests notice when a method of the incumbent does nothing. */
    public Sabotage sabotage(Profile.Method method) {
        return equipment
                .lock()
                .shared()
                .during(() -> Sabotage.of(
                        arena.builder(),
                        incumbent(),
                        method.className(),
                        method.name(),
                        method.descriptor(),
                        flakyTests()));
    }

    /** The lines that have changed since an earlier commit, and that no test executes. */
    public UnexecutedLines unexecutedSince(String base) {
        return equipment
                .lock()
                .shared()
                .during(() -> new Coverage(arena.builder(), equipment.runner(), equipment.artifacts())
                        .unexecuted(
                                incumbent(),
                                ChangedLines.of(equipment.repository().change(base, arena.commit(), ""))));
    }

    @Override
    public void close() {
        arena.close();
    }
}
