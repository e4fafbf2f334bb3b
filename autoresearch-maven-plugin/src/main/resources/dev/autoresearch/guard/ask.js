// Written by autoresearch-maven-plugin. It passes events to the guard, which decides.
import { spawn } from "node:child_process";

const COMMAND = $COMMAND;
const TOOLS = new RegExp($TOOLS);
const EDITS_ONLY = $EDITS_ONLY;

// A guard that is missing, slow or broken has no objection.
function ask(event, cwd, conversation, fields = {}) {
  return new Promise((resolve) => {
    let output = "";
    const guard = spawn(COMMAND[0], COMMAND.slice(1), { cwd, stdio: ["pipe", "pipe", "ignore"], windowsHide: true });
    const deadline = setTimeout(() => {
      guard.kill();
      resolve("{}");
    }, 10000);
    const finish = () => {
      clearTimeout(deadline);
      resolve(output);
    };
    guard.on("error", finish).on("close", finish);
    guard.stdout.setEncoding("utf8").on("data", (text) => (output += text));
    guard.stdin.on("error", () => {});
    guard.stdin.end(JSON.stringify({ hook_event_name: event, cwd, session_id: conversation, ...fields }));
  })
    .then(JSON.parse)
    .catch(() => ({}));
}

async function refusal(cwd, conversation, tool_name, tool_input) {
  if (!TOOLS.test(tool_name)) return undefined;
  const answer = await ask("PreToolUse", cwd, conversation, { tool_name, tool_input });
  return answer.hookSpecificOutput?.permissionDecisionReason;
}

async function context(event, cwd, conversation, fields) {
  return (await ask(event, cwd, conversation, fields)).hookSpecificOutput?.additionalContext;
}
