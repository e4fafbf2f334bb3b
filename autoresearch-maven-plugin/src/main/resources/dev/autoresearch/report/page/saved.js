import { byId } from "./dom.js";

const NOT_IN_REPORT = { absent: "A report holds only the latest changes. The dashboard shows them all." };

export const isReport = () => byId("overview-data") !== null;

/** Fills `state` from the data that a report carries. Evidence is large, and is parsed when it is first asked for. */
export function readReport(state) {
  const data = name => JSON.parse(byId(`${name}-data`).textContent);
  state.parts = { ...data("overview"), open: data("open"), found: true };
  state.rows = data("rows");
  state.connection = "report";
  let evidence;
  let diffs;
  return {
    async detail(index) {
      evidence ??= data("evidence");
      diffs ??= data("diffs");
      const row = state.rows[index] ?? state.parts.open[index - state.rows.length];
      return { row, evidence: evidence[index], diff: diffs[index] ?? NOT_IN_REPORT };
    },
  };
}
