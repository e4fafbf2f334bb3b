package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.Desk;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Journals each piece of work, so that a resume is a replay that pays for nothing twice. A failure is replayed too,
 * until the session has ended without its result: running it again after that tries the failed pieces afresh.
 */
final class Memo {
    static final int LONGEST_FIELD = 20_000;
    private static final Gson GSON = new Gson();
    private static final String TRIES = "tries";

    private final Desk desk;
    private final int tries;

    /** The latest commit that the replay has come to, so that the same question about other code is another. */
    private String cursor = "";

    Memo(Desk desk) {
        this.desk = desk;
        tries = desk.session().answer(TRIES).map(JsonElement::getAsInt).orElse(0);
    }

    /** Names the work at a place in a playbook, for as long as what it is given stays the same. */
    String key(String place, String given) {
        return place + "#"
                + UUID.nameUUIDFromBytes((cursor + given).getBytes(UTF_8))
                        .toString()
                        .substring(0, 13);
    }

    String cursor() {
        return cursor;
    }

    /** The key under which a failure, or a step on the way, is kept. */
    String thisTry(String key) {
        return key + "@" + tries;
    }

    /** Any thread may call this. */
    Harvest once(String key, Supplier<Harvest> work) {
        return desk.session()
                .answer(key)
                .or(() -> desk.session().answer(thisTry(key)))
                .map(json -> GSON.fromJson(json, Harvest.class))
                .orElseGet(() -> record(key, work.get()));
    }

    /** For work that can commit. */
    Harvest moving(String key, Supplier<Harvest> work, Supplier<String> tip) {
        Harvest harvest = once(key, () -> {
            Harvest result = work.get();
            return hasKept(key) ? result.at(tip.get()) : result;
        });
        // What was tried again has a later commit than the work that follows it.
        List<String> tips = desk.session().history().tips();
        if (tips.indexOf(harvest.tip()) > tips.indexOf(cursor)) {
            cursor = harvest.tip();
        }
        return harvest;
    }

    void giveUp() {
        desk.session().record(new Event.Answer(TRIES, new JsonPrimitive(tries + 1)));
    }

    private boolean hasKept(String key) {
        return desk.session().history().runs().stream()
                .anyMatch(run -> run.kept() != null && PlaybookRun.keyOf(run).startsWith(key));
    }

    private Harvest record(String key, Harvest raw) {
        Harvest harvest = raw.map(text -> desk.reporter().safe(text, LONGEST_FIELD));
        desk.session().record(new Event.Answer(harvest.succeeded() ? key : thisTry(key), GSON.toJsonTree(harvest)));
        return harvest;
    }
}
