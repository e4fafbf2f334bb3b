package dev.autoresearch.referee;

/** How a candidate's run ended. */
public enum Outcome {
    GAIN("keep"),
    SIMPLER("keep"),
    /** By the rule of a playbook's step. */
    ACCEPTED("keep"),
    NO_CHANGE("discard"),
    /** By the policy. The journal gives the rule's id in its place. */
    REFUSED("discard"),
    UNAUDITABLE("discard"),
    COULD_FORGE("discard"),
    BUILD_FAILED("crash"),
    SAME_BYTECODE("discard"),
    REPEAT("discard"),
    TIMEOUT("crash"),
    NO_METRIC("crash"),
    CHECK_MISMATCH("checks_failed"),
    NO_GAIN("discard"),
    INCONCLUSIVE("discard"),
    CASE_REGRESSED("discard"),
    LIMIT("discard"),
    TESTS_FAILED("checks_failed"),
    HOLDOUT("discard"),
    /** The policy permits it, and the playbook's step does not. */
    OUT_OF_BOUNDS("discard"),
    NO_PROGRESS("discard"),
    /** Its test does not show what was claimed. */
    UNPROVEN("discard"),
    /** Its new test fails, which makes it a finding and no commit. */
    EXPOSED("discard"),
    /** It passed and was measured, and waits for its rivals. */
    FINALIST("discard"),
    TAMPERED("discard");

    private final String status;

    Outcome(String status) {
        this.status = status;
    }

    /** pi-autoresearch's tools read any status but these four as a keep. */
    public String status() {
        return status;
    }
}
