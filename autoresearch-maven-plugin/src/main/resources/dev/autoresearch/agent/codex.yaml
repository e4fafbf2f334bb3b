name: codex
install: npm install -g @openai/codex
logIn: Run `codex login`, or set CODEX_API_KEY. A login has to be in auth.json and not in a keyring.
variables: [CODEX_API_KEY, OPENAI_*, AZURE_OPENAI_*, CODEX_CA_CERTIFICATE]
ownSandbox: true
guard: CODEX
files:
  - {variable: CODEX_HOME, folder: .codex, file: auth.json, login: true}
  # Without the table of trusted projects, it ignores a tree's own .codex folder.
  - {variable: CODEX_HOME, folder: .codex, file: config.toml, only: [model_providers, profiles, analytics]}
settingsFile: hooks.json
ledger: sessions

launch:
  # It has no tool but the shell with which to read source.
  - arguments: [exec, --json, --skip-git-repo-check, --ignore-rules, -c, approval_policy=never, -c, "notify=[]",
                -c, features.apps=false, -c, features.plugins=false, -c, features.multi_agent=false,
                -c, sandbox_workspace_write.network_access=false, -c, "sandbox_workspace_write.writable_roots=[]",
                -c, sandbox_workspace_write.exclude_slash_tmp=true,
                -c, sandbox_workspace_write.exclude_tmpdir_env_var=true,
                -c, shell_environment_policy.inherit=core]
  - {when: [ownSandbox, editing], arguments: [--sandbox, workspace-write]}
  - {when: [ownSandbox, reading], arguments: [--sandbox, read-only]}
  # Only inside our sandbox, on a machine where that cannot hold a second one.
  - {unless: [ownSandbox], arguments: [--sandbox, danger-full-access]}
  - {when: [web], arguments: [-c, web_search=live]}
  - {unless: [web], arguments: [-c, web_search=disabled]}
  - {when: [guard], settings: {hooks: "{guard}"}}
  - {when: [model], arguments: ["--model={model}"]}
  - arguments: ["-"]

events:
  - {when: {type: item.started}, means: TURN}
  - {when: {type: item.completed}, means: PROGRESS, from: [item.text, item.command, item.changes.path]}
  - {when: {type: item.completed, item.type: agent_message}, means: ANSWER, from: [item.text]}
  - {when: {type: item.completed, item.type: file_change, item.status: completed}, means: EDIT_MADE}
  - {when: {type: item.completed, item.aggregated_output: '(bwrap|sandbox-exec): .*'}, means: EDIT_BLOCKED,
     from: [item.aggregated_output]}
  - {when: {line: '.*(Failed to write file|writing is blocked by read-only sandbox|sandbox helper failed).*'},
     means: EDIT_BLOCKED, from: [line]}
  - {when: {payload.type: token_count}, means: TOTAL_USAGE, from: [payload.info.total_token_usage.total_tokens]}
  - {when: {type: turn.completed}, means: TOTAL_USAGE, from: [usage.input_tokens, usage.output_tokens]}
  - {when: {type: error}, means: ERROR, from: [message]}
  - {when: {type: turn.failed}, means: ERROR, from: [error.message]}
