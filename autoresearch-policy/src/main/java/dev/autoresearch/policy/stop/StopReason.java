package dev.autoresearch.policy.stop;

import dev.autoresearch.policy.Ids;

/** Why a session ended. */
public enum StopReason {
    DIRTY_TREE,
    CORRUPT_STATE,
    BASELINE_FAILED,
    NO_METRIC,
    TESTS_FAILED,
    NOISE,
    OFF_LIMITS,
    SECRET,
    TAMPERED,
    AGENT_FAILED,
    MAX_RUNS,
    MAX_MINUTES,
    MAX_COST,
    MAX_DISCARDS,
    TARGET,
    PLATEAU,
    PAUSED,
    NO_IDEAS,
    /** A playbook or research has done its work. */
    DONE,
    /** It has ended without its result, or has found what should fail the build. */
    UNMET;

    public String id() {
        return Ids.of(this);
    }

    public boolean failsBuild() {
        return switch (this) {
            case MAX_RUNS, MAX_MINUTES, MAX_COST, MAX_DISCARDS, TARGET, PLATEAU, PAUSED, NO_IDEAS, DONE -> false;
            default -> true;
        };
    }
}
