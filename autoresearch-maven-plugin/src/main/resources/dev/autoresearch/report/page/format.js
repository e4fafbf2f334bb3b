const FOUR_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const OUTCOMES = {
  "baseline": "Baseline",
  "gain": "Kept",
  "simpler": "Kept as simpler",
  "no-gain": "No gain",
  "diff-size": "Too large",
  "check-mismatch": "Results changed",
  "limit": "Broke a limit",
  "holdout": "Lost the holdout",
  "repeat": "Tried before",
  "fork-lost": "Lost its round",
  "could-forge": "Could forge the metric",
  "accepted": "Kept",
  "keep": "Kept",
  "discard": "Discarded",
  "crash": "Crashed",
};

/** Four significant digits, but a whole number in full. */
export const number = value => (Math.abs(value) >= 1000 ? WHOLE : FOUR_DIGITS).format(value);

export const compact = value => (Math.abs(value) >= 10000 ? COMPACT : FOUR_DIGITS).format(value);

export const measure = (value, metric) => `${number(value)} ${metric?.unit ?? ""}`.trim();

export const count = (amount, noun) => `${WHOLE.format(amount)} ${noun}${amount === 1 ? "" : "s"}`;

export const share = fraction => `${(100 * fraction).toFixed(1)}%`;

export const dollars = amount => `$${amount.toFixed(2)}`;

export const moment = milliseconds => MOMENT.format(milliseconds);

export const capitalised = text => text.charAt(0).toUpperCase() + text.slice(1);

export const outcomeName = id => (Object.hasOwn(OUTCOMES, id) ? OUTCOMES[id] : capitalised(id.replaceAll("-", " ")));

export const runName = row => (row.verdict === "baseline" ? "Baseline" : `Run ${row.run}`);

export const branchName = fork => `round ${fork.round}, branch ${fork.branch}`;

export const interval = estimate => `${percent(estimate.low)} to ${percent(estimate.high)}`;

export function percent(fraction) {
  if (Math.abs(fraction) >= 1000) return fraction > 0 ? ">+100,000%" : "<−100,000%";
  const size = share(Math.abs(fraction));
  return size === "0.0%" ? size : (fraction < 0 ? "−" : "+") + size;
}

export function duration(seconds) {
  if (seconds < 10) return `${Number(seconds.toFixed(seconds < 1 ? 2 : 1))} s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole} s`;
  const [large, small, units] =
    whole < 3600 ? [whole / 60, whole % 60, ["min", "s"]] : [whole / 3600, Math.floor(whole / 60) % 60, ["h", "min"]];
  return `${Math.floor(large)} ${units[0]}${small ? ` ${small} ${units[1]}` : ""}`;
}
