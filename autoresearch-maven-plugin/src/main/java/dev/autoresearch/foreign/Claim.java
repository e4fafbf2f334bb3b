package dev.autoresearch.foreign;

import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Map;

/**
 * What another tool says of one run.
 *
 * @param metric NaN where there is none
 * @param status in the tool's own words
 * @param timestamp epoch milliseconds, or 0
 */
record Claim(
        int run,
        String commit,
        double metric,
        Map<String, Double> metrics,
        String status,
        String description,
        Map<String, String> notes,
        long timestamp) {

    /** Epoch milliseconds from the forms in which models write a time; 0 from anything else. */
    static long timeOf(String text) {
        if (text.matches("\\d{10}|\\d{13}")) {
            return Long.parseLong(text) * (text.length() == 10 ? 1000 : 1);
        }
        String iso = text.strip().replace(' ', 'T');
        try {
            return OffsetDateTime.parse(iso.matches(".*T[\\d:.]+") ? iso + "Z" : iso)
                    .toInstant()
                    .toEpochMilli();
        } catch (DateTimeParseException | ArithmeticException notATime) {
            return 0;
        }
    }
}
