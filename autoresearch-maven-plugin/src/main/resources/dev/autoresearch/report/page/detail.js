import { diffView } from "./diff.js";
import { byId, el, fill, say } from "./dom.js";
import { branchName, capitalised, duration, interval, measure, moment, number, percent, runName } from "./format.js";
import { outcomeTag } from "./runs.js";
import { samplesView } from "./samples.js";

/** Returns the function that opens a run by its index. */
export function wireDetail(state, backend) {
  const dialog = byId("detail");
  let shown;

  async function openRun(index) {
    const row = state.rows[index] ?? state.parts.open[index - state.rows.length];
    if (!row) return;
    shown = index;
    const head = [
      el("p.hypothesis", row.hypothesis),
      el("p.verdict", outcomeTag(row, index >= state.rows.length), row.fork && el("span.run-fork", branchName(row.fork))),
    ];
    say(byId("detail-title"), runName(row));
    byId("earlier").setAttribute("aria-disabled", index === 0);
    byId("later").setAttribute("aria-disabled", index === state.rows.length + state.parts.open.length - 1);
    fill(byId("detail-body"), head);
    if (!dialog.open) dialog.showModal();
    const body = await backend.detail(index).then(
      detail => evidenceView(detail, state.parts.metrics[row.segment]),
      error => el("p.banner.bad", error.message));
    if (shown === index) fill(byId("detail-body"), head, body);
  }

  byId("earlier").onclick = () => openRun(shown - 1);
  byId("later").onclick = () => openRun(shown + 1);
  byId("close").onclick = () => dialog.close();
  dialog.onclick = event => event.target === dialog && dialog.close();
  return openRun;
}

function evidenceView({ row, evidence, diff }, metric) {
  const baseline = row.verdict === "baseline";
  const fact = (name, value) => value && el("div", el("dt", name), el("dd", value));
  const steps = Object.entries(evidence.seconds).filter(([, seconds]) => seconds > 0);
  return [
    evidence.reason && el("p.lines", capitalised(evidence.reason)),
    evidence.review && el("p.banner.warn", el("strong", "Review this one."), " ", evidence.review),
    el("dl.facts",
      fact(metric?.name ?? "Metric", row.metric !== undefined && measure(row.metric, metric)),
      fact("Gain", row.gain !== undefined && percent(row.gain)),
      fact("95% interval", evidence.interval && interval(evidence.interval)),
      Object.entries(evidence.metrics).map(([name, value]) => fact(name, number(value))),
      fact("Commit", evidence.commit && el("code", evidence.commit.slice(0, 7))),
      fact("Ended", evidence.timestamp > 0 && moment(evidence.timestamp))),
    steps.length > 0 && el("p.quiet", steps.map(([step, seconds]) => `${capitalised(step)} ${duration(seconds)}`).join(" · ")),
    evidence.learned && [el("h3", "The agent's notes"), el("p.lines", evidence.learned)],
    !baseline && [el("h3", "Change"), diff.text ? diffView(diff.text) : el("p.quiet", diff.absent)],
    evidence.pairs.length > 0 && [
      el("h3", "Samples", metric?.unit && `, in ${metric.unit}`),
      samplesView(evidence.pairs, baseline ? ["Baseline", "Its twin"] : ["Incumbent", "Candidate"]),
    ],
  ];
}
