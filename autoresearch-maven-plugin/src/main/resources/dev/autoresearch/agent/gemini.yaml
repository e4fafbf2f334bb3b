name: gemini
install: npm install -g @google/gemini-cli
logIn: Run `gemini` and sign in, or set GEMINI_API_KEY.
models: {brief: flash, research: flash, evaluate: flash, judge: flash, implement: pro, repair: pro}
variables: [GEMINI_API_KEY, GEMINI_MODEL, GOOGLE_API_KEY, GOOGLE_GEMINI_BASE_URL, GOOGLE_VERTEX_BASE_URL,
            GOOGLE_GENAI_*, GOOGLE_CLOUD_PROJECT*, GOOGLE_CLOUD_LOCATION]
guard: GEMINI
files:
  - {variable: GEMINI_CLI_HOME, folder: ., file: .gemini/oauth_creds.json, login: true}
  - {variable: GEMINI_CLI_HOME, folder: ., file: .gemini/google_accounts.json}
  - {variable: GEMINI_CLI_HOME, folder: ., file: .gemini/gemini-credentials.json}
  - {variable: GEMINI_CLI_HOME, folder: ., file: .gemini/.env}
  - {variable: GEMINI_CLI_HOME, folder: ., file: .gemini/settings.json, only: [security.auth, model.name, privacy]}
settingsFile: .gemini/settings.json
# It edits only in a folder that it trusts, and then obeys that folder's settings.
setAside: [.gemini]
ledger: .gemini/tmp

launch:
  - arguments: [--output-format, stream-json, --skip-trust, --extensions, none]
    environment: {NO_BROWSER: "true"}
    settings:
      general: {enableAutoUpdate: false}
      advanced: {ignoreLocalEnv: true}
      tools: {core: [list_directory, read_file, grep_search, glob]}
  - {when: [editing], arguments: [--approval-mode, auto_edit], settings: {tools: {core: [replace, write_file]}}}
  # Not plan mode, which approves everything once the model leaves it.
  - {when: [reading], arguments: [--approval-mode, default]}
  - {when: [web], settings: {tools: {core: [google_web_search, web_fetch]}}}
  - {when: [guard], settings: {hooks: "{guard}"}}
  - {when: [model], arguments: ["--model={model}"]}
  - {when: [turns], settings: {model: {maxSessionTurns: "{turns}"}}}

events:
  - {when: {type: tool_use}, means: TURN}
  - {when: {type: tool_use}, means: PROGRESS, from: [tool_name, parameters.file_path]}
  - {when: {type: message, role: assistant}, means: MORE_OF_THE_ANSWER, from: [content]}
  - {when: {type: tool_result, tool_id: (replace|write_file).*, status: success}, means: EDIT_MADE}
  - {when: {type: tool_result, tool_id: (replace|write_file).*,
            error.message: '.*(EROFS|EACCES|Permission denied|denied by policy|not found\. Did you mean).*'},
     means: EDIT_BLOCKED, from: [error.message]}
  - {when: {type: gemini}, means: USAGE, id: [id], from: [tokens.total]}
  - {when: {type: result}, means: TOTAL_USAGE, from: [stats.total_tokens]}
  - {when: {line: 'Attempt \d+ failed.*|Error when talking to Gemini API.*'}, means: ERROR, from: [line]}
  - {when: {type: result, status: error}, means: ERROR, from: [error.message]}
  - {when: {type: result, error.type: FatalTurnLimitedError}, means: LIMIT_REACHED, from: [error.message]}
