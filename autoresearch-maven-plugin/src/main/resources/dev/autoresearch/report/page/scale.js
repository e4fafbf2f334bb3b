/** Maps `[from, to]` onto `[start, end]`. */
export const linear = ([from, to], [start, end]) => value => start + ((value - from) / (to - from)) * (end - start);

export const extent = values =>
  values.reduce(([least, most], value) => [Math.min(least, value), Math.max(most, value)], [Infinity, -Infinity]);

/** With a margin, which also gives equal values some room. */
export function padded([least, most]) {
  const margin = (most - least) * 0.08 || Math.abs(most) * 0.05 || 1;
  return [least - margin, most + margin];
}

/** About `wanted` round values within a range. */
export function ticks([from, to], wanted, smallestStep = 0) {
  const rough = (to - from) / wanted;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(smallestStep, power * [1, 2, 5, 10].find(factor => factor * power * 1.4 >= rough));
  const first = Math.ceil(from / step);
  const length = Math.min(50, Math.floor(to / step) - first + 1);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** Labels with as many digits as it takes to tell the ticks apart. */
export function tickLabels(values) {
  const notation = values.some(value => Math.abs(value) >= 10000) ? "compact" : "standard";
  for (let digits = 3; ; digits++) {
    const format = new Intl.NumberFormat("en", { notation, maximumSignificantDigits: digits });
    const labels = values.map(value => format.format(value));
    if (digits === 12 || new Set(labels).size === labels.length) return labels;
  }
}
