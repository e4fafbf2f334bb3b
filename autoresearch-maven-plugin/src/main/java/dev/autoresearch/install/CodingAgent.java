package dev.autoresearch.install;

import static dev.autoresearch.guard.Host.Reach.EVERYTHING;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.autoresearch.guard.Host;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The agents that can be set up, and where each looks for its settings. */
enum CodingAgent {
    CLAUDE("Start claude, and approve the autoresearch server when it asks."),
    CODEX("Start codex and trust the project, then trust the new hooks under /hooks: until then they do not run."),
    GEMINI("Start gemini, and trust the folder when it asks."),
    OPENCODE("Start opencode."),
    PI("Start pi, and trust the project when it asks."),
    MUSE("Muse has the skills alone, and runs the goals through Maven.");

    private static final String OPENCODE_SCHEMA = "{\n  \"$schema\": \"https://opencode.ai/config.json\"\n}\n";

    final String nextStep;

    CodingAgent(String nextStep) {
        this.nextStep = nextStep;
    }

    static Set<CodingAgent> named(String names) {
        Set<CodingAgent> agents = EnumSet.noneOf(CodingAgent.class);
        for (String name :
                names.toLowerCase(Locale.ROOT).replace(',', ' ').strip().split("\\s+", -1)) {
            agents.add(Stream.of(values())
                    .filter(agent -> Ids.of(agent).equals(name))
                    .findFirst()
                    .orElseThrow(() -> new UserError((name.isEmpty() ? "" : "There is no agent '" + name + "'. ")
                            + "Name your agent with -Dautoresearch.agent=, or several with commas: "
                            + String.join(", ", Stream.of(values()).map(Ids::of).toList()) + ".")));
        }
        return agents;
    }

    Path skills(Places places) {
        if (this == CLAUDE) {
            return claudeFolder(places).resolve("skills");
        }
        return this == MUSE && places.isGlobal()
                ? places.folder(
                                "MUSE_CONFIG_DIR",
                                places.userSettings().resolve("muse").toString())
                        .resolve("skills")
                : places.base().resolve(".agents/skills");
    }

    /** Its server and its hooks. */
    List<Piece> settings(Places places) {
        Launchers launchers = new Launchers(places);
        return switch (this) {
            case CLAUDE -> claude(places, launchers);
            case CODEX -> codex(places.folder("CODEX_HOME", ".codex"), launchers);
            case GEMINI -> gemini(places, launchers);
            case OPENCODE -> openCode(places, launchers);
            case PI -> pi(places.folder("PI_CODING_AGENT_DIR", places.isGlobal() ? ".pi/agent" : ".pi"), launchers);
            case MUSE -> List.of();
        };
    }

    private static List<Piece> claude(Places places, Launchers launchers) {
        Path servers = places.folder("CLAUDE_CONFIG_DIR", "").resolve(places.isGlobal() ? ".claude.json" : ".mcp.json");
        // Its hooks start wherever its shell last went, which may be a session's worktree.
        String guard = launchers.guardLine("-C \"$CLAUDE_PROJECT_DIR\" ");
        return List.of(
                new JsonSettings(servers, section("mcpServers", server(launchers))),
                new JsonSettings(claudeFolder(places).resolve("settings.json"), Host.CLAUDE.hooks(guard, EVERYTHING)));
    }

    private static List<Piece> codex(Path folder, Launchers launchers) {
        return List.of(
                new TomlServer(folder.resolve("config.toml"), launchers.server()),
                new JsonSettings(folder.resolve("hooks.json"), Host.CODEX.hooks(launchers.guardLine(""), EVERYTHING)));
    }

    private static List<Piece> gemini(Places places, Launchers launchers) {
        JsonObject settings = section("mcpServers", server(launchers));
        settings.asMap()
                .putAll(Host.GEMINI.hooks(launchers.guardLine(""), EVERYTHING).asMap());
        Piece piece = new JsonSettings(places.folder("GEMINI_CLI_HOME", "").resolve(".gemini/settings.json"), settings);
        return places.isGlobal()
                ? List.of(piece)
                : List.of(piece, new GeminiIgnore(places.base().resolve(".geminiignore")));
    }

    private static List<Piece> openCode(Places places, Launchers launchers) {
        Path folder = places.isGlobal() ? places.userSettings().resolve("opencode") : places.base();
        Path plain = folder.resolve("opencode.json");
        Path withComments = folder.resolve("opencode.jsonc");
        JsonObject server = new JsonObject();
        server.addProperty("type", "local");
        server.add("command", new Gson().toJsonTree(launchers.server()));
        return List.of(
                // OpenCode would add the schema to a file without one, and so leave the checkout dirty.
                new JsonSettings(
                        Files.exists(withComments) && !Launchers.areNamedIn(plain) ? withComments : plain,
                        section("mcp", server),
                        OPENCODE_SCHEMA),
                new OwnedFile(
                        folder.resolve(places.isGlobal() ? "plugins" : ".opencode/plugins")
                                .resolve("autoresearch.js"),
                        Host.OPENCODE.extension(launchers.guard(), EVERYTHING)));
    }

    private static List<Piece> pi(Path folder, Launchers launchers) {
        JsonObject server = server(launchers);
        server.addProperty("exposure", "direct");
        return List.of(
                new JsonSettings(folder.resolve("mcp.json"), section("mcpServers", server)),
                new OwnedFile(
                        folder.resolve("extensions/autoresearch-guard.js"),
                        Host.PI.extension(launchers.guard(), EVERYTHING)));
    }

    private static Path claudeFolder(Places places) {
        return places.folder("CLAUDE_CONFIG_DIR", ".claude");
    }

    private static JsonObject server(Launchers launchers) {
        List<String> command = launchers.server();
        JsonObject server = new JsonObject();
        server.addProperty("command", command.get(0));
        server.add("args", new Gson().toJsonTree(command.subList(1, command.size())));
        return server;
    }

    private static JsonObject section(String name, JsonObject server) {
        JsonObject servers = new JsonObject();
        servers.add("autoresearch", server);
        JsonObject settings = new JsonObject();
        settings.add(name, servers);
        return settings;
    }
}
