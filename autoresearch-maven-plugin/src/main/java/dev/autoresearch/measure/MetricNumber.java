package dev.autoresearch.measure;

import java.util.regex.Pattern;

/** Reads a number as scripts print it in any locale, and refuses to guess. */
public final class MetricNumber {
    private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3})++(\\.\\d++)?");
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("[+-]?([1-9]\\d{0,2}(\\.\\d{3})++|\\d++),\\d++([eE][+-]?\\d++)?");

    private MetricNumber() {}

    /** Throws with a message that can follow the text in a sentence. */
    public static double parse(String text) {
        double value = Double.parseDouble(plain(text));
        if (!Double.isFinite(value)) {
            throw new NumberFormatException("is too large. Print it in a larger unit.");
        }
        // Adding zero makes -0 equal to 0.
        return value + 0.0;
    }

    private static String plain(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        if (AMBIGUOUS.matcher(text).matches()) {
            throw new NumberFormatException("is ambiguous: it could be %s or %s. Print it with a decimal point and no"
                            .formatted(text.replace(",", ""), text.replace(',', '.'))
                    + " grouping (Locale.ROOT in Java, LC_ALL=C in a shell).");
        }
        if (COMMA_GROUPS.matcher(text).matches()) {
            return text.replace(",", "");
        }
        if (DECIMAL_COMMA.matcher(text).matches()) {
            return text.replace(".", "").replace(',', '.');
        }
        throw new NumberFormatException(
                "is not a finite number. Print digits alone, with any unit in the name, as in METRIC parse_ms=12.5.");
    }
}
