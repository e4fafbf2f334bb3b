import { bar, byId, el, fillCard } from "./dom.js";
import { capitalised, compact, count, dollars, duration, interval, outcomeName, percent, share } from "./format.js";

const MOST_LOSSES = 5;

export function showOutlook({ outlook, metrics }) {
  byId("outlook").dataset.verdict = outlook.verdict;
  fillCard("outlook", "Worth going on?", metrics.length > 0 && [el("p.headline", outlook.headline), el("p.quiet", outlook.reason)]);
}

export function showFindings({ worked, reviews, stalls, losses, time, money }, openRun) {
  const link = (key, index, ...content) =>
    el("li", el("button.win", { type: "button", "data-key": `${key}-${index}`, click: () => openRun(index) }, content));
  fillCard("worked", "What worked",
    worked.length > 0 && el("ol.plain", worked.map(win =>
      link("win", win.index, el("strong", win.gain === undefined ? `Run ${win.run}` : percent(win.gain)), el("span.clamp", win.hypothesis)))),
    reviews.length > 0 && [el("h3", "Look at these before merging"), el("ol.plain", reviews.map(review =>
      link("review", review.index, el("span", `Run ${review.run}`), el("span.clamp", review.reason))))]);

  fillCard("stalled", "Where it stalled",
    stalls.map(stall => el("p",
      el("strong", `Runs ${stall.firstRun} to ${stall.lastRun}`),
      ` kept nothing${stall.seconds > 0 ? ` in ${duration(stall.seconds)}` : ""}. `,
      el("br"),
      el("span.quiet", `${outcomeName(stall.commonest.outcome)}: ${stall.commonest.runs} of ${stall.runs}.`))),
    stalls.length === 0 && losses.length > 0 && el("p.quiet", "No five runs in a row went without a keep."),
    losses.length > 0 && el("h3", "Why runs were not kept"),
    gauges(losses, loss => [outcomeName(loss.outcome), loss.runs, count(loss.runs, "run")]).slice(0, MOST_LOSSES));

  const priced = money.some(bill => bill.cost > 0);
  fillCard("spent", money.length ? "Where time and money went" : "Where the time went",
    gauges(time, part => [capitalised(part.step), part.seconds, duration(part.seconds)]),
    money.length > 0 && el("h3", "The agent's calls"),
    gauges(money, bill => [
      capitalised(bill.role),
      priced ? bill.cost : bill.calls,
      [bill.cost > 0 && dollars(bill.cost), count(bill.calls, "call"), bill.tokens > 0 && `${compact(bill.tokens)} tokens`].filter(Boolean).join(" · "),
    ]));
}

/** Each item's share of the whole. `describe` gives its name, its amount, and the amount in words. */
function gauges(items, describe) {
  const parts = items.map(describe);
  const whole = parts.reduce((sum, [, amount]) => sum + amount, 0);
  return parts.map(([name, amount, words]) => el("p.gauge", el("span", name), el("span.quiet", words), bar(amount / whole)));
}

export function showHotspots(hotspots) {
  const spots = (title, found) => found.length > 0 && el("div", el("h3", title), el("ol.plain", found.slice(0, 5).map(spot =>
    el("li.gauge.spot",
      el("span", { title: spot.method }, spot.method.split(".").slice(-2).join("."), " ",
        el("span.quiet", { title: spot.path }, `${spot.path.split("/").at(-1)}:${spot.line}`)),
      el("span.quiet", share(spot.share)),
      bar(spot.share),
      el("code", spot.source.trim())))));
  const any = hotspots && hotspots.time.length + hotspots.allocation.length > 0;
  fillCard("hotspots", ["Hot spots ", any && el("small", `at ${hotspots.commit.slice(0, 7)}`)],
    any && el("div.halves", spots("Time", hotspots.time), spots("Allocation", hotspots.allocation)));
}

export function showRounds(rounds) {
  const ending = round => (round.reason === undefined ? "in progress" : round.winner ? `branch ${round.winner} won` : "no branch won");
  fillCard("rounds", "Fork rounds", rounds.toReversed().map(round => el("div.round",
    el("p", el("strong", `Round ${round.round}`), `: ${round.branches} branches, ${ending(round)}`,
      round.gain && el("span.quiet", ` (${percent(round.gain.gain)}; ${interval(round.gain)})`)),
    round.reason && el("p.quiet", capitalised(round.reason)),
    round.advice.length > 0 && el("ol.quiet", { "aria-label": "Advice to each guided branch" }, round.advice.map(idea => el("li", idea))))));
}

export function showAnswers(answers) {
  const opened = new Set([...byId("answers").querySelectorAll("[open] > summary")].map(summary => summary.dataset.key));
  fillCard("answers", "Steps", answers.map(({ key, title, text }) =>
    el("details", { open: opened.has(`answer-${key}`) ? "" : undefined }, el("summary", { "data-key": `answer-${key}` }, title), el("p.lines", text))));
}
