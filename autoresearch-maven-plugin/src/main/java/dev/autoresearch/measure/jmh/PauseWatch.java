package dev.autoresearch.measure.jmh;

import java.time.Duration;

/**
 * Keeps a candidate from winning by saving its work up for pauses that a short match would miss. Once it has led
 * twice it is watched for longer, and if that shows pauses, so are its later leads. Losers pay nothing for this.
 */
final class PauseWatch {
    private static final long LONG_MATCH_NANOS = Duration.ofSeconds(4).toNanos();
    private static final double LEAD = 1.02;

    private String watched = "";
    private int leads;
    private boolean cleared;

    synchronized void extendIfLeading(
            Rounds rounds, MeasuredTurns incumbent, MeasuredTurns candidate, String candidateDigest) {
        if (!candidateDigest.equals(watched)) {
            watched = candidateDigest;
            leads = 0;
            cleared = false;
        }
        if (!cleared && incumbent.meanNanos() > LEAD * candidate.meanNanos() && ++leads >= 2) {
            rounds.playUntil(LONG_MATCH_NANOS);
            cleared = pauses(candidate) <= LEAD * pauses(incumbent);
        }
    }

    private static double pauses(MeasuredTurns tally) {
        return tally.meanNanos() / tally.medianNanos();
    }
}
