import { byId, say } from "./dom.js";

const SAID_MILLISECONDS = 8000;

let savedNote = "";
let saidTimer;

export function wireControls(backend) {
  const act = async control => {
    say(byId("said"), await backend.act(control).catch(error => error.message));
    clearTimeout(saidTimer);
    saidTimer = setTimeout(() => say(byId("said"), ""), SAID_MILLISECONDS);
  };
  byId("pause").onclick = () => act(byId("pause").value);
  byId("stop").onclick = () => byId("confirm").showModal();
  byId("confirm-no").onclick = () => byId("confirm").close();
  byId("confirm-yes").onclick = () => {
    byId("confirm").close();
    act("stop");
  };
  byId("note").oninput = () => say(byId("note-state"), "Not saved yet.");
  byId("steering").onsubmit = async event => {
    event.preventDefault();
    say(byId("note-state"), await backend.act("steer", byId("note").value).catch(error => error.message));
  };
}

export function showControls({ parts: { activity, attended }, connection }) {
  const state = activity.state;
  const reachable = connection === "live" || connection === "lost";
  const paused = state === "pausing" || state === "paused";
  byId("controls").hidden = !reachable || !(paused || state === "running");
  byId("steering").hidden = !reachable || state === "archived" || state === "unverified";

  // One button for both, so that it keeps the keyboard's focus.
  const startsNothing = state === "paused" && !attended;
  byId("pause").value = paused ? "resume" : "pause";
  byId("pause").classList.toggle("primary", paused);
  say(byId("pause"), startsNothing ? "Lift the pause" : paused ? "Resume" : "Pause");
  byId("stop").hidden = startsNothing;
}

/** What the user is typing is never replaced, unless the page has moved to another session. */
export function showNote(id, note) {
  const field = byId("note");
  if (field.dataset.session !== id) say(byId("note-state"), "Goes into each brief to a coding agent.");
  if (field.dataset.session !== id || field.value.trim() === savedNote) field.value = note.trim();
  field.dataset.session = id;
  savedNote = note.trim();
}
