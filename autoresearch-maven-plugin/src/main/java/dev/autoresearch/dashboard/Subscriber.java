package dev.autoresearch.dashboard;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.overview.OverviewJson;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one page has been sent, so that it gets only what is new. */
final class Subscriber {
    private final Feeds feeds;
    private final Controls controls;
    private final String session;
    private final Map<String, JsonElement> sent = new HashMap<>();
    private String cursor;
    private @Nullable OutputTail output;

    /** @param cursor how far the page had come before it reconnected */
    Subscriber(Feeds feeds, Controls controls, String session, String cursor) {
        this.feeds = feeds;
        this.controls = controls;
        this.session = session;
        this.cursor = cursor;
    }

    /** Empty when there is none. */
    JsonObject news(boolean last) {
        JsonObject message = new JsonObject();
        Map<String, JsonElement> parts = new HashMap<>();
        Optional<Feed> feed = feeds.find(session);
        feed.ifPresent(found -> {
            if (last) {
                found.lookAgain();
            }
            parts.putAll(addRuns(found, message).asMap());
            parts.put("attended", new JsonPrimitive(controls.attends(found.source())));
        });
        parts.put("found", new JsonPrimitive(feed.isPresent()));
        parts.put("closed", new JsonPrimitive(last));
        parts.put("sessions", OverviewJson.tree(feeds.choices()));
        parts.entrySet().removeIf(part -> part.getValue().equals(sent.put(part.getKey(), part.getValue())));
        if (!parts.isEmpty()) {
            message.add("parts", OverviewJson.tree(parts));
        }
        return message;
    }

    private JsonObject addRuns(Feed feed, JsonObject message) {
        Feed.News news = feed.since(cursor);
        if (news.fresh()) {
            sent.clear();
            message.addProperty("fresh", true);
        }
        if (!news.cursor().equals(cursor)) {
            cursor = news.cursor();
            message.addProperty("cursor", cursor);
            message.add("rows", OverviewJson.tree(news.rows()));
        }
        feed.source().liveFolder().ifPresent(folder -> {
            if (output == null || news.fresh()) {
                output = new OutputTail(folder.output());
                message.addProperty("freshOutput", true);
            }
            String lines = output.newLines();
            if (!lines.isEmpty()) {
                message.addProperty("output", lines);
            }
        });
        return news.parts();
    }
}
