package dev.autoresearch.agent;

import java.util.Arrays;
import java.util.regex.Pattern;

/** Why a model did not answer, going by the error's text. The first that fits is taken. */
enum Trouble {
    /** Before rate limits, since some providers report it with their status. */
    NO_CREDIT(
            "credit balance|insufficient.(quota|credit|funds|balance)|billing_error|payment required|quota exceeded\\. check your plan"),
    RATE_LIMIT(status("429|50[0234]|529")
            + "|rate.?limit|too many requests|overloaded|high demand|at capacity|resource.exhausted"
            + "|hit your .{0,20}limit|usage limit|(exhausted|exceeded) your .{0,20}(quota|capacity)"),
    NO_LOGIN(
            status("401")
                    + "|unauthori[sz]ed|authenticat|api.?key|auth method|/login|not logged in|(log|sign) in again|refresh token"),
    UNKNOWN("");

    private final String signs;

    Trouble(String signs) {
        this.signs = signs;
    }

    /** Not a line number, nor part of a name. */
    private static String status(String codes) {
        return "(?<![\\w:./-])(" + codes + ")(?![\\w/-]|\\.\\d)";
    }

    static Trouble in(String error) {
        return Arrays.stream(values())
                .filter(trouble -> Pattern.compile(trouble.signs, Pattern.CASE_INSENSITIVE)
                        .matcher(error)
                        .find())
                .findFirst()
                .orElseThrow();
    }
}
