import { byId, el, fill } from "./dom.js";
import { count, interval, number, percent, share } from "./format.js";

/** A playbook that only builds something has no problems to count, from its first run to its last. */
export const hasScale = ({ standing, metrics }) => metrics.length > 0 && !(metrics.at(-1).counted && standing.baseline === 0);

export function showTiles({ standing, metrics, verified }) {
  const metric = metrics.at(-1);
  const reading = value => (value === undefined ? "–" : [number(value), metric.unit && el("small", ` ${metric.unit}`)]);
  const lost = standing.runs - standing.kept - standing.failed;
  byId("tiles").hidden = !hasScale({ standing, metrics });
  fill(byId("tiles"), metric && [
    gainTile(standing, verified && !metric.counted),
    tile("Best", reading(standing.best), standing.kept ? `after ${count(standing.kept, "keep")}` : "still the baseline"),
    tile("Baseline", reading(standing.baseline), standing.noise === undefined ? metric.name : `noise ${share(standing.noise)}`),
    tile("Kept", [number(standing.kept), el("small", ` of ${count(standing.runs, "run")}`)],
      `${number(lost)} discarded, ${number(standing.failed)} failed`),
  ]);
}

/** Only a fresh comparison confirms a gain: the keeps were picked for measuring well, so their sum flatters. */
function gainTile({ total, apparentGain, kept }, measured) {
  if (total) {
    return tile(total.confirmed ? "Confirmed gain" : "Gain, not confirmed", percent(total.gain.gain),
      `${interval(total.gain)} (95%)`, total.confirmed);
  }
  if (apparentGain === undefined) return tile("Gain", "–", kept ? "the baseline has no value to compare" : "nothing kept yet");
  return tile("Gain so far", percent(apparentGain), measured ? "not confirmed yet" : "from the baseline to the best");
}

function tile(label, value, note, good) {
  return el(good ? "div.tile.good" : "div.tile", el("dt", label), el("dd.value", value), el("dd.quiet", note));
}
