name: pi
install: npm install -g @earendil-works/pi-coding-agent
logIn: Run `pi` and enter /login, or set your provider's key, such as ANTHROPIC_API_KEY.
variables: [ANTHROPIC_*, OPENAI_*, AZURE_OPENAI_*, GEMINI_API_KEY, OPENROUTER_API_KEY, OPENCODE_API_KEY,
            AI_GATEWAY_API_KEY, CEREBRAS_API_KEY, DEEPSEEK_API_KEY, FIREWORKS_API_KEY, GROQ_API_KEY, MISTRAL_API_KEY,
            MOONSHOT_API_KEY, TOGETHER_API_KEY, XAI_API_KEY, KIMI_API_KEY, MINIMAX_API_KEY, ZAI_API_KEY, PI_OFFLINE]
helpers: [.pi/agent/bin]
guard: PI
files:
  - {variable: PI_CODING_AGENT_DIR, folder: .pi/agent, file: auth.json, login: true}
  - {variable: PI_CODING_AGENT_DIR, folder: .pi/agent, file: models.json}
  - {variable: PI_CODING_AGENT_DIR, folder: .pi/agent, file: settings.json,
     only: [defaultProvider, defaultModel, defaultThinkingLevel]}

launch:
  # It has no tool for the web.
  - arguments: [--print, --mode, json, --no-session, --no-approve, --no-extensions, --tools, "{tools}"]
    tools: [read, grep, find, ls]
  - {when: [editing], tools: [edit, write]}
  - {when: [guard], arguments: [--extension, "{guard}"]}
  - {when: [model], arguments: [--model, "{model}"]}

events:
  - {when: {type: turn_start}, means: TURN}
  - {when: {type: message_end, message.role: assistant}, means: PROGRESS,
     from: [message.content.text, message.content.name, message.content.arguments.path]}
  - {when: {type: message_end, message.role: assistant}, means: USAGE, cost: [message.usage.cost.total],
     from: [message.usage.totalTokens]}
  - {when: {type: message_end, message.stopReason: stop|length}, means: ANSWER, from: [message.content.text]}
  - {when: {type: message_end, message.stopReason: error|aborted}, means: ERROR, from: [message.errorMessage]}
  - {when: {type: tool_execution_end, toolName: edit|write, isError: "false"}, means: EDIT_MADE}
  - {when: {type: tool_execution_end, toolName: edit|write, result.content.text: '.*(EROFS|EACCES).*'},
     means: EDIT_BLOCKED, from: [result.content.text]}
