package dev.autoresearch.stats;

import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Direction;
import java.util.List;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Decides after each pair whether a candidate is better, is not, or needs another pair.
 *
 * <p>Both verdicts rest on the Bayes factor of a one-sided t-test, which stays valid however often it is looked at. To
 * drop a candidate, it leans on the session's noise, so one pair can be enough. To keep one, it leans almost wholly on
 * the candidate's own pairs, so a machine that has turned noisy since calibration cannot produce a keep.
 */
public record SequentialTest(BenchmarkSettings settings, Direction direction, Noise noise) {
    /** Simulation shows these odds to keep well under one false gain in 20 sessions of 30 no-ops. */
    private static final double ODDS_TO_KEEP = 250;

    private static final double ODDS_TO_DROP = 9;
    private static final double PAIRS_BORROWED_TO_KEEP = 3;
    private static final double PAIRS_BORROWED_TO_DROP = 12;
    private static final int FEWEST_PAIRS_TO_KEEP = 4;

    /** Noise below this share of {@code minGain} cannot change a verdict. */
    private static final double NEGLIGIBLE = 0.02;

    /** Absorbs rounding, so that a gain of exactly {@code minGain} counts. */
    private static final double ROUNDING = 1e-12;

    /** In standard errors, the gain that simulation shows to be kept nine times in ten. */
    private static final double RELIABLY_FOUND = 6.5;

    public enum Decision {
        GAIN,
        NO_GAIN,
        INCONCLUSIVE,
        UNDECIDED
    }

    /** The gain that the test is built to find. */
    public double aim() {
        return Math.max(settings.minGain(), Math.min(2 * noise.deviation(), settings.sensitivity()));
    }

    /** The smallest gain that is found reliably: the aim, unless {@code maxPairs} cuts the test short. */
    public double resolution() {
        return Math.max(aim(), RELIABLY_FOUND * noise.deviation() / Math.sqrt(settings.maxPairs()));
    }

    /** How many pairs show a gain of this size reliably. */
    public int pairsToFind(double gain) {
        return (int) Math.ceil(Math.pow(RELIABLY_FOUND * noise.deviation() / gain, 2));
    }

    /** About how many pairs it takes to keep a gain of the size of the {@link #resolution}. */
    public int typicalPairs() {
        return isDeterministic() ? 2 : Math.max(FEWEST_PAIRS_TO_KEEP, pairsToFind(resolution()) * 2 / 3);
    }

    public boolean isDeterministic() {
        return noise.deviation() <= NEGLIGIBLE * settings.minGain() + ROUNDING;
    }

    public Decision decide(List<Observation> pairs) {
        Advantages raw = new Advantages(pairs, direction);
        // Taming must not hide that a candidate is now and then much slower.
        boolean largeEnough = raw.mean() > 0 && raw.toGain(raw.mean()) >= settings.minGain() - ROUNDING;
        Advantages advantages = noise.tame(raw);
        double mean = advantages.mean();
        if (isDeterministic() && new SequentialTest(settings, direction, noise.updatedWith(pairs)).isDeterministic()) {
            if (!largeEnough) {
                return Decision.NO_GAIN;
            }
            if (pairs.size() >= 2) {
                return Decision.GAIN;
            }
        } else {
            if (largeEnough
                    && pairs.size() >= FEWEST_PAIRS_TO_KEEP
                    && oddsReach(ODDS_TO_KEEP, advantages, mean, PAIRS_BORROWED_TO_KEEP)
                    // Where a few pairs agree by chance, taming turns the losses among the others into gains.
                    && Estimate.of(pairs, direction, noise).low() > 0) {
                return Decision.GAIN;
            }
            if (oddsReach(ODDS_TO_DROP, advantages, advantages.fromGain(aim()) - mean, PAIRS_BORROWED_TO_DROP)) {
                return Decision.NO_GAIN;
            }
        }
        return pairs.size() >= settings.maxPairs() ? Decision.INCONCLUSIVE : Decision.UNDECIDED;
    }

    /**
     * Whether an observed {@code lead} over some level is real, not chance, at the given odds. The prior on a real
     * lead is half-normal and as wide as the aim; the prior on the variance is the borrowed noise.
     */
    private boolean oddsReach(double odds, Advantages advantages, double lead, double borrowedPairs) {
        Noise prior = noise.trustedAs(borrowedPairs);
        int n = advantages.count();
        double width = isDeterministic() ? 2 : aim() / noise.deviation();
        double information = n * width * width;
        double explained = n * lead * lead * information / (1 + information);
        double total = prior.sumOfSquares() + advantages.squaresAround(advantages.mean()) + n * lead * lead;
        double freedom = prior.degreesOfFreedom() + n;
        double t = Math.signum(lead) * Math.sqrt(freedom * explained / (total - explained));
        double eitherSide = Math.pow(total / (total - explained), freedom / 2) / Math.sqrt(1 + information);
        return 2 * eitherSide >= odds
                && 2 * eitherSide * TDistribution.of(freedom).cumulativeProbability(t) >= odds;
    }
}
