package dev.autoresearch.playbook.book;

import dev.autoresearch.policy.Ids;
import java.util.Arrays;

/** How much a finding matters, least first. {@code NONE} as a threshold is one that nothing reaches. */
public enum Severity {
    NONE(1),
    LOW(1),
    MEDIUM(2),
    HIGH(3),
    CRITICAL(4);

    private final int weight;

    Severity(int weight) {
        this.weight = weight;
    }

    public int weight() {
        return weight;
    }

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
