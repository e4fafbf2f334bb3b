package dev.autoresearch.journal;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;

/**
 * An event and when it happened.
 *
 * @param timestamp epoch milliseconds
 * @param elapsed the seconds that the session had been running, over all its invocations
 */
public record Entry(Event event, long timestamp, double elapsed) {
    /** As the journal holds it. */
    public JsonElement toJson() {
        return JsonParser.parseString(JournalFormat.write(this));
    }
}
