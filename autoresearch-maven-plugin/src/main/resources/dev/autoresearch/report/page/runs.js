import { byId, el, say } from "./dom.js";
import { branchName, count, measure, number, outcomeName, percent } from "./format.js";

const FIRST_PAGE = 15;
const NEXT_PAGE = 100;

const list = { limit: FIRST_PAGE, items: new WeakMap() };

export function wireRuns(state, openRun) {
  list.openRun = openRun;
  byId("filter").onchange = byId("search").oninput = () => {
    list.limit = FIRST_PAGE;
    showRuns(state);
  };
  byId("more").onclick = () => {
    const firstNew = list.limit;
    list.limit += NEXT_PAGE;
    showRuns(state);
    byId("runs").children[firstNew].firstChild.focus();
  };
}

export function showRuns({ rows, parts: { open, metrics } }) {
  const verdict = document.querySelector("#filter :checked").value;
  const sought = byId("search").value.trim().toLowerCase();
  const matches = row =>
    (!verdict || row.verdict === verdict) &&
    (!sought || `${row.run} ${row.hypothesis} ${row.outcome} ${outcomeName(row.outcome)}`.toLowerCase().includes(sought));
  const all = rows.concat(open);
  const found = [...all.keys()].filter(index => matches(all[index])).reverse();
  const items = found.slice(0, list.limit).map(index => {
    const row = all[index];
    if (!list.items.has(row)) list.items.set(row, runItem(row, index, index >= rows.length, metrics[row.segment]));
    return list.items.get(row);
  });
  arrange(byId("runs"), items);
  byId("runs-card").hidden = all.length === 0;
  byId("more").hidden = found.length <= list.limit;
  const shown = found.length > list.limit ? `The latest ${number(list.limit)} of ${count(found.length, "run")}` : "";
  say(byId("runs-count"), found.length ? shown : "No run matches.");
}

/** Items that stay are not moved, so the one with the keyboard's focus keeps it. */
function arrange(parent, items) {
  const wanted = new Set(items);
  [...parent.children].filter(child => !wanted.has(child)).forEach(child => child.remove());
  items.forEach((item, i) => parent.children[i] === item || parent.insertBefore(item, parent.children[i] ?? null));
}

export function outcomeTag(row, undecided) {
  return undecided && row.verdict === "kept"
    ? el("span.tag.open", "Leads its branch")
    : el(`span.tag.${row.verdict}`, outcomeName(row.outcome));
}

function runItem(row, index, undecided, metric) {
  return el("li", el(`button.run.${row.verdict}`, { type: "button", "data-key": `run-${index}`, click: () => list.openRun(index) },
    el("span.run-number", el("span.unseen", "Run "), row.run),
    el("span.run-text", el("span.clamp", row.hypothesis || "(no description)"), row.fork && el("span.run-fork", branchName(row.fork))),
    outcomeTag(row, undecided),
    el("span.run-metric", row.metric !== undefined && measure(row.metric, metric)),
    el("span.run-gain", row.gain !== undefined && [el("span.unseen", "gain "), percent(row.gain)])));
}
