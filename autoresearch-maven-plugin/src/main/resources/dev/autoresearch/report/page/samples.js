import { el, svg } from "./dom.js";
import { count, number } from "./format.js";
import { extent, linear, padded, tickLabels, ticks } from "./scale.js";

const STRIPS = [28, 68];

/** The raw pairs: a strip for each side with a line joining each pair, and the same as a table. */
export function samplesView(pairs, sides) {
  const range = padded(extent(pairs.flat()));
  const x = value => `${linear(range, [3, 97])(value)}%`;
  const levels = ticks(range, 4);
  const labels = tickLabels(levels);
  return [
    svg("svg.samples", { "aria-hidden": true },
      levels.map((level, i) => [
        svg("line.grid", { x1: x(level), x2: x(level), y1: 18, y2: 78 }),
        svg("text", { x: x(level), y: 108 }, labels[i]),
      ]),
      svg("text.side", { y: 12 }, sides[0]),
      svg("text.side", { y: 92 }, sides[1]),
      pairs.map(([one, other]) => svg("line.pair", { x1: x(one), y1: STRIPS[0], x2: x(other), y2: STRIPS[1] })),
      pairs.map(pair => pair.map((value, side) => svg("circle", { cx: x(value), cy: STRIPS[side], r: 4 })))),
    el("details", el("summary", `${count(pairs.length, "pair")}, as measured`),
      el("table",
        el("thead", el("tr", ["Pair", ...sides].map(name => el("th", { scope: "col" }, name)))),
        el("tbody", pairs.map((pair, i) => el("tr", el("td", i + 1), pair.map(value => el("td", number(value)))))))),
  ];
}
