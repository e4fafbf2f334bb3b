import { el, svg } from "./dom.js";
import { count, number } from "./format.js";
import { extent, linear, padded, tickLabels, ticks } from "./scale.js";

/** The raw pairs: a strip for each side with a line joining each pair, and the same as a table. */
export function samplesView(pairs, sides, width) {
  const range = padded(extent(pairs.flat()));
  const x = linear(range, [84, width - 16]);
  const rows = [18, 62];
  const levels = ticks(range, Math.max(2, width / 130));
  const labels = tickLabels(levels);
  const dots = side => pairs.map(pair => `M${x(pair[side])} ${rows[side]}h0`).join("");
  return [
    svg("svg.samples", { viewBox: `0 0 ${width} 100`, "aria-hidden": true },
      levels.map((level, i) => [svg("path.grid", { d: `M${x(level)} 6V76` }), svg("text", { x: x(level), y: 94 }, labels[i])]),
      sides.map((name, side) => svg("text.side", { x: 0, y: rows[side] + 4 }, name)),
      svg("path.pair", { d: pairs.map(([one, other]) => `M${x(one)} ${rows[0]}L${x(other)} ${rows[1]}`).join("") }),
      svg("path.discarded", { d: dots(0) }),
      svg("path.baseline", { d: dots(1) })),
    el("details", el("summary", `${count(pairs.length, "pair")}, as measured`),
      el("table",
        el("thead", el("tr", ["Pair", ...sides].map(name => el("th", { scope: "col" }, name)))),
        el("tbody", pairs.map((pair, i) => el("tr", el("td", i + 1), pair.map(value => el("td", number(value)))))))),
  ];
}
