name: claude
install: npm install -g @anthropic-ai/claude-code
logIn: Run `claude` and enter /login, or set ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN.
models: {brief: sonnet, research: sonnet, evaluate: sonnet, judge: sonnet, implement: opus, repair: opus}
variables: [ANTHROPIC_*, CLAUDE_CODE_OAUTH_TOKEN, CLAUDE_CODE_USE_*, CLAUDE_CODE_DISABLE_*, CLOUD_ML_REGION,
            DISABLE_TELEMETRY, DISABLE_ERROR_REPORTING]
keychain: true
guard: CLAUDE
instructions: [CLAUDE.md, .claude/CLAUDE.md, AGENTS.md]
files:
  - {variable: CLAUDE_CONFIG_DIR, folder: .claude, file: .credentials.json, login: true}
  - {variable: CLAUDE_CONFIG_DIR, folder: ., file: .claude.json, only: [primaryApiKey, oauthAccount]}
  - {variable: CLAUDE_CONFIG_DIR, folder: .claude, file: settings.json, only: [model, env, apiKeyHelper]}
settingsFile: settings.json

launch:
  # --restricted ignores every settings file but the one that is named, and keeps the file tools in the tree.
  - arguments: [-p, --output-format, stream-json, --verbose, --restricted, --strict-mcp-config,
                --no-session-persistence, --settings, "{home}/settings.json", --tools, "{tools}"]
    tools: [Read, Glob, Grep]
    environment: {DISABLE_AUTOUPDATER: "1"}
  - {when: [editing], arguments: [--permission-mode, acceptEdits], tools: [Edit, Write]}
  - {when: [reading], arguments: [--permission-mode, dontAsk]}
  - {when: [web], tools: [WebSearch, WebFetch], settings: {permissions: {allow: [WebSearch, WebFetch]}}}
  - {when: [instructions], arguments: [--append-system-prompt-file, "{instructions}"]}
  - {when: [guard], settings: {hooks: "{guard}"}}
  - {when: [model], arguments: ["--model={model}"]}
  - {when: [turns], arguments: [--max-turns, "{turns}"]}
  - {when: [cost], arguments: [--max-budget-usd, "{cost}"]}

events:
  - {when: {type: assistant}, means: PROGRESS,
     from: [message.content.text, message.content.name, message.content.input.file_path]}
  # The prices, about those of its dearer models, count only in a call that is ended before its result.
  - {when: {type: assistant}, means: USAGE, id: [message.id], prices: [5, 25, 0.5, 6.25],
     from: [message.usage.input_tokens, message.usage.output_tokens, message.usage.cache_read_input_tokens,
            message.usage.cache_creation_input_tokens]}
  - {when: {type: user, tool_use_result.filePath: .+}, means: EDIT_MADE}
  - {when: {type: user, message.content.is_error: "true", message.content.content: '.*(EROFS|EACCES|No such tool available: (Edit|Write)).*'},
     means: EDIT_BLOCKED, from: [message.content.content]}
  - {when: {subtype: api_retry}, means: ERROR, from: [error_status, error]}
  - {when: {type: result}, means: TOTAL_USAGE, cost: [total_cost_usd],
     from: [modelUsage.*.inputTokens, modelUsage.*.outputTokens, modelUsage.*.cacheReadInputTokens,
            modelUsage.*.cacheCreationInputTokens]}
  - {when: {type: result, is_error: "false"}, means: ANSWER, from: [result]}
  - {when: {type: result, is_error: "true"}, means: ERROR, from: [api_error_status, result, errors]}
  - {when: {type: result, subtype: error_max_.*}, means: LIMIT_REACHED, from: [errors]}
