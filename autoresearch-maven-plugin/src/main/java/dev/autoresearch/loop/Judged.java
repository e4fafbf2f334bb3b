package dev.autoresearch.loop;

import dev.autoresearch.referee.Verdict;

/**
 * A run that has its verdict, and is yet to be recorded.
 *
 * @param notes what the agent wants later attempts to know
 */
record Judged(Slot slot, String hypothesis, String notes, Verdict verdict) {}
