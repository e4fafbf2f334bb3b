package dev.autoresearch.policy;

/**
 * One breach of the policy. No field ever holds a secret's value.
 *
 * @param path relative to the git root; empty when the finding is about a whole change or its message
 * @param line from 1; 0 when the finding is about a whole file
 * @param fingerprint names the finding in waivers and reports, whatever line it moves to
 */
public record Finding(RuleId rule, String path, int line, String message, String fingerprint) {
    /** The rule, the place and the message, on one line. */
    public String describe() {
        String place = line > 0 ? path + ":" + line : path;
        return rule.id() + ": " + (place.isEmpty() ? "" : place + ": ") + message;
    }
}
