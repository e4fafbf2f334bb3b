import { svg } from "./dom.js";
import { extent, linear, padded, tickLabels, ticks } from "./scale.js";

const MARGIN = { top: 12, right: 12, bottom: 26 };

/** Under the plot, for runs that were never measured. */
const LANE = 18;

const CROWDED_PIXELS = 5;

/**
 * Draws runs. All the marks of one kind are a single path, so ten thousand runs make a dozen elements.
 *
 * @param points `{row, incumbent}`, where the incumbent is the metric of the last keep up to that row
 * @returns the shapes, where each point is, and the kinds of mark that were used
 */
export function plotRuns(points, baseline, width, height) {
  const range = rangeOf(points);
  const levels = ticks(range, height / 64);
  const labels = tickLabels(levels);
  const left = 14 + 7 * Math.max(2, ...labels.map(label => label.length));
  const right = width - MARGIN.right;
  const floor = height - MARGIN.bottom - LANE;
  const slots = Math.max(points.length, 4);
  const x = linear([-0.5, slots - 0.5], [left, right]);
  const unbounded = linear(range, [floor, MARGIN.top]);
  const y = value => Math.max(MARGIN.top, Math.min(floor, unbounded(value)));
  const place = i => [x(i), points[i].row.metric === undefined ? floor + LANE * 0.65 : y(points[i].row.metric)];
  const crowded = (right - left) / slots < CROWDED_PIXELS;

  const paths = marksOf(points, { x, y, place, range, bottom: floor + LANE, crowded });
  const kinds = Object.keys(paths).filter(kind => paths[kind].length);
  const firstRun = points[0].row.verdict === "baseline" && points[1] ? points[1].row.run - 1 : points[0].row.run;
  const marked = ticks([firstRun, firstRun + points.length - 1 || 0.5], Math.max(1, width / 90), 1).map(run => run - firstRun);
  const shapes = [
    levels.map((level, i) => [
      svg("path.grid", { d: `M${left} ${y(level)}H${right}` }),
      svg("text.level", { x: left - 8, y: y(level) + 4 }, labels[i]),
    ]),
    svg("path.axis", { d: `M${left} ${floor + LANE}H${right}` }),
    marked.filter(i => points[i]).map(i =>
      svg("text", { x: x(i), y: height - 8 }, points[i].row.verdict === "baseline" ? "base" : String(points[i].row.run))),
    baseline >= range[0] && baseline <= range[1] && svg("path.start", { d: `M${left} ${y(baseline)}H${right}` }),
    svg(crowded ? "g.crowded" : "g", kinds.map(kind => svg(`path.${kind}`, { d: paths[kind].join("") }))),
  ];
  return { shapes, place, kinds, nearest: pixel => Math.round(linear([left, right], [-0.5, slots - 0.5])(pixel)) };
}

/** The outline of each kind of mark, in the order in which they are painted. */
function marksOf(points, { x, y, place, range, bottom, crowded }) {
  const kinds = "band fork interval incumbent unmeasured discarded failed beyond open baseline kept".split(" ");
  const paths = Object.fromEntries(kinds.map(kind => [kind, []]));
  const branchEnds = new Map();
  points.forEach(({ row, incumbent, open }, i) => {
    const [across, down] = place(i).map(pixel => pixel.toFixed(1));
    const mark = (kind, outline) => paths[kind].push(`M${across} ${down}${outline}`);
    if (incumbent !== undefined) {
      paths.incumbent.push((paths.incumbent.length ? `H${across}V` : `M${across} `) + y(incumbent).toFixed(1));
    }
    if (row.fork) paths.band.push(`M${x(i - 0.5)} ${MARGIN.top}H${x(i + 0.5)}V${bottom}H${x(i - 0.5)}z`);

    if (row.metric === undefined) return mark("unmeasured", "m0 -3l3 3l-3 3l-3 -3z");
    if (row.metric > range[1]) return mark("beyond", "m-3.5 3l3.5 -4l3.5 4");
    if (row.metric < range[0]) return mark("beyond", "m-3.5 -3l3.5 4l3.5 -4");
    if (row.verdict === "failed") mark("failed", "m-3 -3l6 6m0 -6l-6 6");
    else mark(open ? "open" : row.verdict, "h0");

    if (crowded) return;
    if (row.low !== undefined && row.high !== undefined) {
      paths.interval.push(`M${across} ${y(row.low)}m-3 0h6m-3 0V${y(row.high)}m-3 0h6`);
    }
    if (row.fork) {
      const branch = `${row.fork.round}.${row.fork.branch}`;
      const start = roundStart(points, i);
      mark("fork", `L${branchEnds.get(branch) ?? `${x(start)} ${y(points[start].incumbent ?? row.metric)}`}`);
      branchEnds.set(branch, `${across} ${down}`);
    }
  });
  return paths;
}

/** The point before a fork round's first run, from which its branches set out. */
function roundStart(points, i) {
  let start = i;
  while (start > 0 && points[start].row.fork?.round === points[i].row.fork.round) start--;
  return start;
}

/** One wild loser must not flatten the keeps, so what lies far beyond them is left off the scale. */
function rangeOf(points) {
  const known = values => values.filter(value => value !== undefined);
  const all = known(points.flatMap(({ row, incumbent }) => [row.metric, row.low, row.high, incumbent]));
  if (all.length === 0) return [0, 1];
  const [low, high] = extent(known(points.map(point => point.incumbent)));
  const reach = Math.max(high - low, Math.max(Math.abs(low), Math.abs(high)) / 2);
  const hasScale = low <= high && reach > 0;
  return padded(extent(hasScale ? all.filter(value => value >= low - reach && value <= high + reach) : all));
}
