package dev.autoresearch.sandbox;

import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.secrets.SecretScanner;
import java.util.regex.Pattern;

/** Tells which of the user's Maven properties must not reach project code. */
public final class Credentials {
    /** Wider than the audit's rules: withholding a harmless property costs little. */
    private static final Pattern TELLING_NAME = Pattern.compile(
            "(?i)pass(word|wd|phrase)|(pass|pwd|login|auth)$|secret|token|credential|(api|access|private).?key");

    private static final Pattern USER_IN_URL = Pattern.compile("(?<=://)[^/@\\s]*@");

    private Credentials() {}

    public static boolean isOne(String name, String value) {
        return TELLING_NAME.matcher(name).find()
                || USER_IN_URL.matcher(value).find()
                || !new SecretScanner(SecretSettings.NONE).redact(value).equals(value);
    }

    /** Whether a command-line option sets a property to one. */
    public static boolean isInOption(String option) {
        int equals = option.indexOf('=');
        return option.startsWith("-D")
                && equals > 0
                && isOne(option.substring(2, equals), option.substring(equals + 1));
    }

    public static String removedFromUrl(String url) {
        return USER_IN_URL.matcher(url).replaceFirst("");
    }
}
