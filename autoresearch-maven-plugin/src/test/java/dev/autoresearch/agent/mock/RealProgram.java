package dev.autoresearch.agent.mock;

import static dev.autoresearch.agent.mock.MockModel.URL;
import static java.util.stream.Collectors.joining;

import dev.autoresearch.policy.Ids;
import java.util.Map;

/** The five programs at their pinned versions, and how a user would point each at the mock model. */
public enum RealProgram {
    CLAUDE("@anthropic-ai/claude-code@2.1.358", "ANTHROPIC_API_KEY"),
    CODEX("@openai/codex@0.177.4", "OPENAI_API_KEY"),
    GEMINI("@google/gemini-cli@0.72.0", "GEMINI_API_KEY"),
    OPENCODE("opencode-ai@1.19.5", "ANTHROPIC_API_KEY"),
    PI("@earendil-works/pi-coding-agent@1.11.0", "ANTHROPIC_API_KEY");

    final String npmPackage;
    public final String keyVariable;

    RealProgram(String npmPackage, String keyVariable) {
        this.npmPackage = npmPackage;
        this.keyVariable = keyVariable;
    }

    /** Its command, and its name in a policy. */
    public String id() {
        return Ids.of(this);
    }

    /** The call of its own tool that reads a file. */
    public Turn read(String path) {
        return switch (this) {
            case CLAUDE -> Turn.call("Read", Map.of("file_path", path));
            case CODEX -> Turn.call("exec_command", Map.of("cmd", "cat " + path));
            case GEMINI -> Turn.call("read_file", Map.of("file_path", path));
            case OPENCODE -> Turn.call("read", Map.of("filePath", path));
            case PI -> Turn.call("read", Map.of("path", path));
        };
    }

    /** The call of its own tool that writes a file. Some refuse to replace a file that they have not read. */
    public Turn write(String path, String text) {
        return switch (this) {
            case CLAUDE -> Turn.call("Write", Map.of("file_path", path, "content", text));
            case CODEX -> Turn.call("apply_patch", Map.of("input", patchAdding(path, text)));
            case GEMINI -> Turn.call("write_file", Map.of("file_path", path, "content", text));
            case OPENCODE -> Turn.call("write", Map.of("filePath", path, "content", text));
            case PI -> Turn.call("write", Map.of("path", path, "content", text));
        };
    }

    Map<String, String> variables() {
        return switch (this) {
            case CLAUDE -> Map.of("ANTHROPIC_BASE_URL", URL, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
            case CODEX -> Map.of();
            case GEMINI -> Map.of("GOOGLE_GEMINI_BASE_URL", URL);
            case OPENCODE ->
                Map.of(
                        "OPENCODE_DISABLE_MODELS_FETCH",
                        "1",
                        "OPENCODE_DISABLE_DEFAULT_PLUGINS",
                        "1",
                        "npm_config_offline",
                        "true");
            case PI -> Map.of("PI_OFFLINE", "1");
        };
    }

    /** By their paths in the home folder. */
    Map<String, String> settings() {
        return switch (this) {
            case CLAUDE -> Map.of();
            case CODEX -> Map.of(".codex/config.toml", """
                    model = "gpt-5.5"
                    model_provider = "mock"
                    check_for_update_on_startup = false
                    analytics.enabled = false

                    [model_providers.mock]
                    name = "mock"
                    base_url = "%s/v1"
                    env_key = "OPENAI_API_KEY"
                    """.formatted(URL));
            case GEMINI -> Map.of(".gemini/settings.json", """
                    {"security": {"auth": {"selectedType": "gemini-api-key"}}, "model": {"name": "gemini-2.5-pro"},
                     "privacy": {"usageStatisticsEnabled": false}, "general": {"enableAutoUpdate": false}}
                    """);
            case OPENCODE -> Map.of(".config/opencode/opencode.json", """
                    {"model": "anthropic/claude-sonnet-4-5", "autoupdate": false,
                     "provider": {"anthropic": {"options": {"baseURL": "%s/v1"}}}}
                    """.formatted(URL));
            case PI ->
                Map.of(
                        ".pi/agent/models.json",
                        "{\"providers\": {\"anthropic\": {\"baseUrl\": \"" + URL + "\"}}}",
                        ".pi/agent/settings.json",
                        "{\"defaultProvider\": \"anthropic\", \"defaultModel\": \"claude-opus-5-5\"}");
        };
    }

    /** What logging in leaves in the home folder. */
    Map<String, String> login() {
        return switch (this) {
            case CLAUDE -> Map.of(".claude/.credentials.json", """
                    {"claudeAiOauth": {"accessToken": "dummy", "refreshToken": "dummy", "expiresAt": 9999999999999,
                     "scopes": ["user:inference"]}}
                    """);
            case CODEX ->
                Map.of(
                        ".codex/auth.json",
                        "{\"OPENAI_API_KEY\": \"dummy\"}",
                        ".codex/config.toml",
                        settings().get(".codex/config.toml").replaceAll("env_key.*", "requires_openai_auth = true"));
            case GEMINI -> Map.of(".gemini/.env", keyVariable + "=dummy\n");
            case OPENCODE ->
                Map.of(".local/share/opencode/auth.json", "{\"anthropic\": {\"type\": \"api\", \"key\": \"dummy\"}}");
            case PI -> Map.of(".pi/agent/auth.json", "{\"anthropic\": {\"type\": \"api_key\", \"key\": \"dummy\"}}");
        };
    }

    private static String patchAdding(String path, String text) {
        return text.lines()
                .map(line -> "+" + line + "\n")
                .collect(joining("", "*** Begin Patch\n*** Add File: " + path + "\n", "*** End Patch\n"));
    }
}
