package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.git.Commits;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One candidate's way through the referee. Cheap steps come first, and any of them can end it. */
final class Trial {
    /** Beyond this factor, skipped work is a likelier cause than better code. */
    private static final double PLAUSIBLE_FACTOR = 10;

    private final Referee referee;
    private final Arena arena;
    private final Scales scales;
    private final Candidate candidate;
    private final Stopwatch stopwatch;
    private final Admission admission;
    private final Change change;
    private final String tree;

    private @Nullable Comparison comparison;
    private @Nullable String fingerprint;

    Trial(Referee referee, Candidate candidate, Stopwatch stopwatch) {
        this.referee = referee;
        this.arena = referee.arena;
        this.scales = referee.scales();
        this.candidate = candidate;
        this.stopwatch = stopwatch;
        this.admission = new Admission(candidate);
        this.change = admission.change();
        this.tree = candidate.snapshot().treeId();
    }

    Verdict verdict() {
        try {
            stopwatch.run(Step.AUDIT, () -> admission.pass(referee.auditor, this::screen));
            Build screened = stopwatch.time(Step.BUILD, this::build);
            Comparison first = stopwatch.time(Step.MEASURE, () -> measure(screened));
            Build clean = stopwatch.time(Step.TEST, () -> referee.cleanBuild.candidate(tree));
            Comparison decisive = stopwatch.time(Step.MEASURE, () -> {
                Comparison ofCleanBuild = clean.digest().equals(screened.digest()) ? first : measure(clean);
                referee.holdout().ifPresent(holdout -> confirm(holdout, clean));
                return ofCleanBuild;
            });
            return keep(clean, decisive);
        } catch (Rejection rejection) {
            return discard(rejection);
        }
    }

    private void screen(Change audited) {
        if (audited.files().isEmpty()) {
            throw new Rejection(Outcome.NO_CHANGE, "the proposal changed no file");
        }
        Forgery.requireNoMeansIn(audited, referee.settings.workload());
    }

    private Build build() {
        Build build = CleanBuild.built(arena.compile(tree, pathsOf(change)));
        String print = Fingerprint.of(build, change, tree, referee.settings.workload());
        if (print.equals(arena.incumbent().digest())) {
            throw new Rejection(Outcome.SAME_BYTECODE, "it compiles to the incumbent's bytecode");
        }
        Integer earlier = candidate.earlier().get(print);
        if (earlier != null) {
            throw new Rejection(Outcome.REPEAT, "it builds to the same code as run " + earlier);
        }
        fingerprint = print;
        return build;
    }

    private Comparison measure(Build build) {
        Comparison result = scales.lookForGain(arena.incumbent(), build, () -> requireIntact(build));
        comparison = result;
        if (result.decision() != Decision.GAIN && !isSimplerAndNoWorse(result, build)) {
            throw result.decision() == Decision.INCONCLUSIVE
                    ? new Rejection(Outcome.INCONCLUSIVE, "still undecided at benchmark.maxPairs")
                    : new Rejection(
                            Outcome.NO_GAIN,
                            result.estimate().high() < 0 ? "it is worse" : "it shows no gain worth keeping");
        }
        SideEffects sideEffects = new SideEffects(scales.benchmark(), referee.settings);
        sideEffects.requireWithinLimits(result);
        sideEffects.requireNoCaseRegressed(result);
        scales.requireSameBehaviour(arena.incumbent(), build);
        return result;
    }

    private void requireIntact(Build build) {
        arena.requireChallengerIntact(tree, build, pathsOf(change));
    }

    private boolean isSimplerAndNoWorse(Comparison result, Build build) {
        double tolerated = -referee.settings.minGain();
        if (!referee.settings.keepSimpler()
                || referee.auditor.size(change).netLines() >= 0
                || result.estimate().high() < tolerated) {
            return false;
        }
        Comparison loss = scales.lookForLoss(arena.incumbent(), build, 1);
        return loss.decision() == Decision.NO_GAIN && loss.estimate().gain() >= tolerated;
    }

    private void confirm(Scales holdout, Build build) {
        requireIntact(build);
        Holdout.requireNoWorse(holdout, arena.incumbent(), build);
    }

    private Verdict keep(Build build, Comparison evidence) {
        arena.requireIncumbentIntact();
        requireIntact(build);
        String review = review(evidence);
        int tests = referee.cleanBuild.accept();
        String message = KeepMessage.of(candidate, scales.benchmark().metric(), evidence, tests, review);
        String commit = Commits.create(referee.equipment.repository().git(), tree, List.of(arena.commit()), message);
        arena.promote(build, commit);
        boolean gained = evidence.decision() == Decision.GAIN;
        return new Verdict(
                gained ? Outcome.GAIN : Outcome.SIMPLER,
                (gained ? "it is better" : "it is no worse with less code") + ", and passes "
                        + Text.count(tests, "test"),
                List.of(),
                "",
                evidence,
                commit,
                fingerprint,
                review);
    }

    private Verdict discard(Rejection rejection) {
        Rejection decisive = rejection;
        if (fingerprint != null) {
            // Its code has run, and a loss to a damaged incumbent would mean nothing.
            try {
                arena.requireIncumbentIntact();
            } catch (Rejection tampered) {
                decisive = tampered;
            }
        }
        // A candidate that crashed or timed out may be offered again: the cause can lie outside it.
        boolean settled = comparison != null && decisive.outcome().status().equals("discard");
        return admission.discard(
                decisive, comparison, settled && decisive.outcome() != Outcome.TAMPERED ? fingerprint : null);
    }

    private static @Nullable String review(Comparison evidence) {
        double before = Math.abs(evidence.incumbentValue());
        double after = Math.abs(evidence.candidateValue());
        double factor = Math.max(before, after) / Math.min(before, after);
        return Double.isFinite(factor) && factor >= PLAUSIBLE_FACTOR
                ? "a gain by a factor of " + Math.round(factor) + " is rare; check that the work is still done"
                : null;
    }

    static List<String> pathsOf(Change change) {
        return Admission.versionsOf(change).map(FileVersion::path).distinct().toList();
    }
}
