package dev.autoresearch.install;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lines at the end of a text file, after a blank one. Taking them out gives back the text, however it ended. */
final class Paragraphs {
    private static final String EXISTED = "existed";

    private Paragraphs() {}

    static String append(@Nullable String text, String lines, Receipt.Page receipt) {
        if (text == null) {
            return lines + "\n";
        }
        receipt.put(EXISTED, "");
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        String paragraph = lines.replace("\n", newline);
        if (text.isEmpty()) {
            return paragraph + newline;
        }
        return text + newline + (text.endsWith("\n") ? paragraph + newline : newline + paragraph);
    }

    /** Null where nothing is left of a file that {@link #append} began. */
    static @Nullable String remove(String text, Pattern lines, Receipt.Page receipt) {
        String rest = text;
        for (Matcher found = lines.matcher(rest); found.find(); found = lines.matcher(rest)) {
            String before = rest.substring(0, found.start());
            String after = rest.substring(found.end());
            rest = after.isEmpty()
                    ? before.replaceFirst("(\\r?\\n){1,2}\\z", "")
                    : before.replaceFirst("(?<=\\n)\\r?\\n\\z", "") + after.replaceFirst("\\R", "");
        }
        return receipt.take(EXISTED).isEmpty() && rest.isBlank() && !rest.equals(text) ? null : rest;
    }
}
