const RETRY_MILLISECONDS = 1000;

/** The server speaks every five seconds. A phone that has slept finds its connection dead, with no error. */
const SILENCE_MILLISECONDS = 15000;

const MOST_OUTPUT = 40000;

/** Keeps `state` in step with the server, and calls `changed` after each step. */
export function followServer(state, changed) {
  let session = new URLSearchParams(location.search).get("session") ?? "";
  let cursor = "";
  let events;
  let timer;

  function connect() {
    events?.close();
    events = new EventSource(`events?${new URLSearchParams({ session, after: cursor })}`);
    events.onmessage = event => receive(JSON.parse(event.data));
    events.onerror = () => {
      events.close();
      state.connection = "lost";
      reconnectIn(RETRY_MILLISECONDS);
      changed();
    };
    reconnectIn(SILENCE_MILLISECONDS);
  }

  function reconnectIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  function receive(message) {
    if (message.fresh) Object.assign(state, { parts: {}, rows: [], output: "" });
    if (message.freshOutput) state.output = "";
    if (message.rows?.length) state.rows = state.rows.concat(message.rows);
    if (message.output) state.output = (state.output + message.output).slice(-MOST_OUTPUT);
    Object.assign(state.parts, message.parts);
    cursor = message.cursor ?? cursor;
    state.clockOffset = message.now - Date.now();
    state.connection = state.parts.closed ? "closed" : "live";
    reconnectIn(SILENCE_MILLISECONDS);
    if (state.parts.closed) {
      events.close();
      clearTimeout(timer);
    }
    changed();
  }

  async function ask(path, query, options) {
    const address = `${path}?${new URLSearchParams({ session: state.parts.id, ...query })}`;
    const response = await fetch(address, options).catch(() => {
      throw new Error("The dashboard cannot be reached.");
    });
    if (!response.ok) throw new Error(await response.text());
    return response;
  }

  connect();
  return {
    detail: async index => (await ask("run", { index })).json(),
    act: async (control, body) => (await ask(control, {}, { method: "POST", body })).text(),
    invitations: async () => (await ask("invitations")).json(),
    show(id) {
      session = id;
      history.replaceState(null, "", `?${new URLSearchParams({ session })}`);
      connect();
    },
  };
}
