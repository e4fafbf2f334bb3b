import { bar, byId, el, fill, folded, say } from "./dom.js";
import { capitalised, compact, dollars, duration, number } from "./format.js";

const STEPS = ["propose", "audit", "build", "measure", "test"];

const BUDGETS = {
  runs: ["Runs", number],
  seconds: ["Time", duration],
  dollars: ["Cost", dollars],
  tokens: ["Tokens", compact],
};

const isWorking = activity => ["running", "pausing", "stopping"].includes(activity.state);

export function showStage({ activity, attended, metrics }) {
  const { state, step, stop } = activity;
  const subject = step && (step.attempt === 0 ? "the baseline" : `run ${step.attempt}`);
  byId("now").hidden = state === "unverified";
  if (isWorking(activity)) {
    say(byId("now-title"), step ? `Now: ${subject}` : metrics.length ? "Between runs" : "At work");
    fill(byId("stage"), step && stepper(step.step),
      state === "pausing" && el("p.quiet", "The session pauses when this run is finished."));
  } else if (state === "paused" && attended) {
    say(byId("now-title"), "Paused");
    fill(byId("stage"), el("p", "Maven is waiting. Resume goes on with the next run."));
  } else if (stop) {
    say(byId("now-title"), `Stopped: ${stop.reason}`);
    fill(byId("stage"), el("div", folded(stop.detail)), state !== "archived" && el("p.quiet.lines", stop.nextStep));
  } else {
    say(byId("now-title"), "Interrupted");
    fill(byId("stage"), el("p", `Maven was ended${step ? ` in the ${step.step} step of ${subject}` : " before the session could stop"}.`),
      state !== "archived" && el("p.quiet", "Running the same goal again resumes it."));
  }
}

/** A playbook's steps have names of their own. */
function stepper(current) {
  return el("ol.steps", (STEPS.includes(current) ? STEPS : [current]).map(name =>
    el("li", { "aria-current": name === current ? "step" : undefined }, capitalised(name))));
}

/** The journal's clock stands still between lines, so the page adds the time since the last. */
export function showClocks({ parts: { activity, budgets }, connection, clockOffset }) {
  const ticking = isWorking(activity) && connection === "live";
  const since = moment => (ticking ? Math.max(0, Date.now() + clockOffset - moment) / 1000 : 0);
  say(byId("now-clock"), ticking && activity.step ? duration(Math.floor(since(activity.since))) : "");
  fill(byId("budgets"), budgets.map(budget => {
    const [label, format] = BUDGETS[budget.name];
    const used = budget.name === "seconds" ? Math.round(budget.used + since(activity.written)) : budget.used;
    return el("p.gauge", el("span", label), el("span.quiet", `${format(used)} of ${format(budget.limit)}`), bar(used / budget.limit));
  }));
}

export function showOutput(text) {
  const pane = byId("output");
  const following = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 24;
  pane.hidden = text === "";
  pane.textContent = text;
  if (following) pane.scrollTop = pane.scrollHeight;
}
