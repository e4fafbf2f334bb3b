package dev.autoresearch.guard;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A session that an agent drives and that wants more work, as its server describes it to the hooks. They read this in
 * place of the journal, so that they are as quick after a thousand runs as after one.
 */
public final class OpenSession {
    private final JsonObject json;

    private OpenSession(JsonObject json) {
        this.json = json;
    }

    /**
     * Holds until it is withdrawn or this process ends.
     *
     * @param context a few lines from which an agent that knows nothing else can go on
     * @param exempt paths in the tree that the agent may write whatever the policy says
     */
    public static void publish(SessionFolder folder, Path tree, Policy policy, String context, String... exempt) {
        JsonObject json = TreeRules.of(policy, tree, List.of(exempt)).json();
        json.addProperty("pid", ProcessHandle.current().pid());
        json.addProperty("started", startOf(ProcessHandle.current()));
        json.addProperty("context", context);
        Folders.replace(file(folder), json.toString());
    }

    public static void withdraw(SessionFolder folder) {
        Folders.delete(file(folder));
    }

    static List<OpenSession> in(StateFolder state) {
        List<OpenSession> open = new ArrayList<>();
        for (SessionFolder folder : state.sessions()) {
            if (Files.exists(file(folder))) {
                OpenSession session = new OpenSession(
                        JsonParser.parseString(Folders.read(file(folder))).getAsJsonObject());
                if (session.isServed()) {
                    open.add(session);
                }
            }
        }
        return open;
    }

    TreeRules rules() {
        return new TreeRules(json);
    }

    String context() {
        return HookJson.text(json, "context");
    }

    /** Another process may have the id by now. The start that the system reports shifts a little with its clock. */
    private boolean isServed() {
        return ProcessHandle.of(json.get("pid").getAsLong())
                .filter(server -> Math.abs(startOf(server) - json.get("started").getAsLong()) < 60)
                .isPresent();
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().map(Instant::getEpochSecond).orElse(0L);
    }

    private static Path file(SessionFolder folder) {
        return folder.work().resolve("open-session.json");
    }
}
