export default function (pi) {
  const where = (ctx) => [ctx.cwd, ctx.sessionManager.getSessionId()];
  const message = (content) => ({ customType: "autoresearch", content, display: false });

  pi.on("tool_call", async (event, ctx) => {
    const reason = await refusal(...where(ctx), event.toolName, event.input);
    return reason ? { block: true, reason } : undefined;
  });
  if (EDITS_ONLY) return;

  const introduce = async (_event, ctx) => {
    const text = await context("SessionStart", ...where(ctx));
    if (text) pi.sendMessage(message(text));
  };
  pi.on("session_start", introduce);
  pi.on("session_compact", introduce);

  pi.on("before_agent_start", async (event, ctx) => {
    const text = await context("UserPromptSubmit", ...where(ctx), { prompt: event.prompt });
    return text ? { message: { ...message(text), display: true } } : undefined;
  });

  pi.on("agent_before_settle", async (event, ctx) => {
    if (event.outcome !== "completed" || event.continue) return undefined;
    const { reason } = await ask("Stop", ...where(ctx));
    if (!reason) return undefined;
    return { entries: [...event.entries, { type: "custom_message", ...message(reason) }], continue: true };
  });
}
