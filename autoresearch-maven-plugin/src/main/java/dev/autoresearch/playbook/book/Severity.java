package dev.autoresearch.playbook.book;

import dev.autoresearch.policy.Ids;
import java.util.Arrays;

/** How much a finding matters, least first. {@code NONE} as a threshold is one that nothing reaches. */
public enum Severity {
    NONE,
    LOW,
    MEDIUM,
    HIGH,
    CRITICAL;

    /** {@code NONE} for any other word. */
    public static Severity of(String word) {
        return Arrays.stream(values())
                .filter(severity -> Ids.of(severity).equalsIgnoreCase(word))
                .findFirst()
                .orElse(NONE);
    }

    public boolean reaches(Severity threshold) {
        return threshold != NONE && compareTo(threshold) >= 0;
    }
}
