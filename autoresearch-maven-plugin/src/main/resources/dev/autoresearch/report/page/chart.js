import { byId, el, fill, say, setOptions, svg } from "./dom.js";
import { branchName, measure, outcomeName, percent, runName } from "./format.js";
import { plotRuns } from "./plot.js";
import { hasScale } from "./tiles.js";

const RECENT_RUNS = 100;

const LEGEND = {
  kept: ["Kept", "M8 8h0"],
  discarded: ["Discarded", "M8 8h0"],
  failed: ["Failed", "M5 5l6 6m0-6l-6 6"],
  unmeasured: ["Not measured", "M8 5l3 3l-3 3l-3-3z"],
  interval: ["95% interval", "M5 2h6m-3 0v12m-3 0h6"],
  beyond: ["Off the scale", "M4.5 10l3.5-4l3.5 4"],
  fork: ["Fork branch", "M1 8h14"],
  open: ["Undecided", "M8 8h0"],
};

const chart = { points: [], focus: -1 };

export function wireChart(state, openRun) {
  const area = byId("chart");
  const pointAt = event => chart.plot?.nearest(event.clientX - area.getBoundingClientRect().left);
  const open = () => chart.points[chart.focus] && openRun(chart.points[chart.focus].index);
  area.onpointermove = event => pointTo(pointAt(event));
  area.onpointerleave = area.onblur = () => pointTo(undefined);
  area.onclick = event => {
    pointTo(pointAt(event));
    open();
  };
  area.onkeydown = event => {
    const last = chart.points.length - 1;
    const from = chart.focus < 0 ? last + 1 : chart.focus;
    const target = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: last }[event.key];
    if (target === undefined && event.key !== "Enter") return;
    event.preventDefault();
    if (target === undefined) open();
    else pointTo(target);
  };
  byId("range").onchange = () => showChart(state);
  new ResizeObserver(() => state.parts.found && showChart(state)).observe(area);
}

export function showChart({ rows, parts }) {
  const { metrics, open } = parts;
  byId("progress").hidden = !hasScale(parts);
  if (!hasScale(parts)) return;
  const range = chooseRange(rows, metrics);
  const segment = /^\d+$/.test(range) ? Number(range) : metrics.length - 1;
  const all = pointsOf(rows, open, segment);
  chart.metric = metrics[segment];
  chart.points = range === "recent" ? all.slice(-RECENT_RUNS) : all;
  say(byId("chart-title"), chart.metric.name);
  say(byId("chart-direction"), [chart.metric.unit, `${chart.metric.direction} is better`].filter(Boolean).join(", "));

  const { clientWidth, clientHeight } = byId("chart");
  chart.plot = plotRuns(chart.points, all[0].row.metric, clientWidth, clientHeight);
  chart.ring = svg("circle.ring", { r: 9 });
  fill(byId("plot"), chart.plot.shapes, chart.ring);
  fill(byId("legend"), Object.entries(LEGEND).filter(([kind]) => chart.plot.kinds.includes(kind)).map(([kind, [name, d]]) =>
    el("li", svg("svg", { viewBox: "0 0 16 16" }, svg(`path.${kind}`, { d })), name)));
  pointTo(chart.focus < 0 ? undefined : chart.focus);
}

function chooseRange(rows, metrics) {
  const menu = byId("range");
  const chosen = menu.value;
  const option = (value, name) => el("option", { value }, name);
  setOptions(menu, [
    option("all", metrics.length > 1 ? "Since the last baseline" : "All runs"),
    ...(rows.length > RECENT_RUNS ? [option("recent", `Last ${RECENT_RUNS}`)] : []),
    ...metrics.slice(0, -1).map((metric, i) => option(i, `Baseline ${i + 1}: ${metric.name}`)),
  ]);
  menu.value = chosen;
  menu.value ||= "all";
  menu.hidden = menu.length < 2;
  return menu.value;
}

/** A keep in an open round is only its branch's, so the incumbent does not follow it. */
function pointsOf(rows, openRows, segment) {
  const points = [];
  let baselines = 0;
  let incumbent;
  rows.concat(openRows).forEach((row, index) => {
    const open = index >= rows.length;
    if (row.verdict === "baseline") baselines++;
    if (baselines !== segment + 1) return;
    if (!open && (row.verdict === "baseline" || row.verdict === "kept")) incumbent = row.metric ?? incumbent;
    points.push({ row, index, open, incumbent });
  });
  return points;
}

function pointTo(position) {
  const tip = byId("tip");
  chart.focus = position === undefined ? -1 : Math.max(0, Math.min(chart.points.length - 1, position));
  const point = chart.points[chart.focus];
  byId("chart").classList.toggle("pointing", point !== undefined);
  if (!point) {
    fill(tip);
    tip.row = undefined;
    return;
  }
  const { row } = point;
  if (tip.row !== row) {
    const facts = [row.metric !== undefined && measure(row.metric, chart.metric), row.gain !== undefined && percent(row.gain), row.fork && branchName(row.fork)];
    const title = row.verdict === "baseline" ? runName(row) : `${runName(row)}: ${point.open ? "Undecided" : outcomeName(row.outcome)}`;
    fill(tip, el("strong", title), el("p.clamp", row.hypothesis !== title && row.hypothesis), el("p.quiet", facts.filter(Boolean).join(" · ")));
    tip.row = row;
  }
  const [x, y] = chart.plot.place(chart.focus);
  chart.ring.setAttribute("cx", x);
  chart.ring.setAttribute("cy", y);
  tip.style.left = `${Math.max(0, Math.min(x - tip.offsetWidth / 2, byId("chart").clientWidth - tip.offsetWidth))}px`;
  tip.style.top = `${y > tip.offsetHeight + 16 ? y - tip.offsetHeight - 16 : y + 16}px`;
}
