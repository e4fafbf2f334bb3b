name: opencode
install: npm install -g opencode-ai
logIn: Run `opencode auth login`, or set your provider's key, such as ANTHROPIC_API_KEY.
variables: [ANTHROPIC_*, OPENAI_*, AZURE_OPENAI_*, GEMINI_API_KEY, OPENROUTER_API_KEY, OPENCODE_API_KEY,
            AI_GATEWAY_API_KEY, CEREBRAS_API_KEY, DEEPSEEK_API_KEY, FIREWORKS_API_KEY, GROQ_API_KEY, MISTRAL_API_KEY,
            MOONSHOT_API_KEY, TOGETHER_API_KEY, XAI_API_KEY, GOOGLE_GENERATIVE_AI_API_KEY, OPENCODE_DISABLE_*,
            npm_config_offline]
helpers: [.cache/opencode/bin]
guard: OPENCODE
instructions: [AGENTS.md, CLAUDE.md]
files:
  - {variable: XDG_DATA_HOME, folder: .local/share, file: opencode/auth.json, login: true}
  - {variable: XDG_CONFIG_HOME, folder: .config, file: opencode/opencode.json}
  - {variable: XDG_CONFIG_HOME, folder: .config, file: opencode/opencode.jsonc}
  # The model that the user last chose.
  - {variable: XDG_STATE_HOME, folder: .local/state, file: opencode/model.json}

launch:
  # An agent's permissions win over the user's general ones. A title saves the request that would make one up.
  - arguments: [run, --format, json, --title, autoresearch, --agent, autoresearch]
    environment: {OPENCODE_CONFIG_CONTENT: "{settings}", OPENCODE_DISABLE_PROJECT_CONFIG: "1"}
    settings:
      autoupdate: false
      share: disabled
      snapshot: false
      lsp: false
      formatter: false
      agent:
        autoresearch:
          mode: primary
          permission: {"*": deny, read: allow, glob: allow, grep: allow}
  - {when: [editing], settings: {agent: {autoresearch: {permission: {edit: allow}}}}}
  - when: [web]
    environment: {OPENCODE_ENABLE_EXA: "1"}
    settings: {agent: {autoresearch: {permission: {websearch: allow, webfetch: allow}}}}
  - {when: [instructions], settings: {instructions: ["{instructions}"]}}
  - {when: [guard], settings: {plugin: ["{guard}"]}}
  - {when: [model], arguments: ["--model={model}"]}

events:
  - {when: {type: step_start}, means: TURN}
  - {when: {type: text|tool_use}, means: PROGRESS, from: [part.text, part.tool, part.state.input.filePath]}
  - {when: {type: text}, means: ANSWER, from: [part.text]}
  - {when: {part.tool: edit|write|apply_patch, part.state.status: completed}, means: EDIT_MADE}
  - {when: {part.tool: edit|write|apply_patch, part.state.error: '.*(EROFS|EACCES|PermissionDenied|FileSystem\.writeFile).*'},
     means: EDIT_BLOCKED, from: [part.state.error]}
  - {when: {type: step_finish}, means: USAGE, cost: [part.cost],
     from: [part.tokens.input, part.tokens.output, part.tokens.reasoning, part.tokens.cache.*]}
  - {when: {type: error}, means: ERROR, from: [error.name, error.data.statusCode, error.data.message]}
