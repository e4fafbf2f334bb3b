package dev.autoresearch.journal;

/** The keys of the answers by which a driving agent adds notes to a run that is already recorded. */
public final class LateNotes {
    private static final String PREFIX = "notes/";

    private LateNotes() {}

    public static String keyOf(int run) {
        return PREFIX + run;
    }

    public static boolean isKey(String key) {
        return key.startsWith(PREFIX);
    }
}
