export const AutoresearchGuard = async ({ client, directory }) => {
  const parents = new Map();
  const notes = new Map();
  const lastPrompts = new Map();
  const interrupted = new Set();
  // A subagent has a session of its own, and works for the conversation that began it.
  const conversation = (id) => (parents.has(id) ? conversation(parents.get(id)) : id);

  const beforeTool = {
    "tool.execute.before": async ({ tool, sessionID }, { args }) => {
      const reason = await refusal(directory, conversation(sessionID), tool, args);
      if (reason) throw new Error(reason);
    },
  };
  if (EDITS_ONLY) return beforeTool;

  const sendBack = async (id) => {
    if (parents.has(id) || interrupted.has(id)) return;
    const { reason } = await ask("Stop", directory, id);
    if (!reason) return;
    const body = { ...lastPrompts.get(id), parts: [{ type: "text", text: reason }] };
    await client.session.promptAsync({ path: { id }, body });
  };

  return {
    ...beforeTool,
    "chat.message": async ({ sessionID, agent, model }, { parts }) => {
      const prompt = parts.map((part) => part.text ?? "").join("\n");
      const event = parents.has(sessionID) ? "SubagentStart" : "SessionStart";
      const where = [directory, conversation(sessionID)];
      const texts = await Promise.all([
        lastPrompts.has(sessionID) ? undefined : context(event, ...where),
        parents.has(sessionID) ? undefined : context("UserPromptSubmit", ...where, { prompt }),
      ]);
      notes.set(sessionID, texts.filter(Boolean).join("\n"));
      lastPrompts.set(sessionID, { agent, model });
      interrupted.delete(sessionID);
    },
    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      if (notes.get(sessionID)) system.push(notes.get(sessionID));
    },
    "experimental.session.compacting": async ({ sessionID }) => {
      notes.set(sessionID, await context("SessionStart", directory, conversation(sessionID)));
    },
    event: async ({ event: { type, properties } }) => {
      if (type === "session.created" && properties.info.parentID) parents.set(properties.info.id, properties.info.parentID);
      if (type === "session.error") interrupted.add(properties.sessionID);
      if (type === "session.idle") await sendBack(properties.sessionID).catch(() => {});
    },
  };
};
