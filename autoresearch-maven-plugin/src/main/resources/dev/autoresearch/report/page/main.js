import { showChart, wireChart } from "./chart.js";
import { showControls, showNote, wireControls } from "./controls.js";
import { wireDetail } from "./detail.js";
import { showAnswers, showFindings, showHotspots, showOutlook, showRounds } from "./findings.js";
import { showBanners, showFrame, showHeading } from "./heading.js";
import { followServer } from "./live.js";
import { wirePhone } from "./phone.js";
import { showRuns, wireRuns } from "./runs.js";
import { isReport, readReport } from "./saved.js";
import { showClocks, showOutput, showStage } from "./stage.js";
import { showTiles } from "./tiles.js";

/** `parts` is the server's overview. A part is replaced when it changes, and never altered. */
const state = { parts: {}, rows: [], output: "", connection: "connecting", clockOffset: 0 };

const backend = isReport() ? readReport(state) : followServer(state, render);
const openRun = wireDetail(state, backend);
const drawnFrom = new Map();

function render() {
  const { parts } = state;
  const focused = document.activeElement;
  whenChanged("frame", [parts.found, parts.id, parts.sessions, state.connection], () => showFrame(state, backend));
  if (!parts.found) return;
  whenChanged("heading", [parts.goal, parts.activity, parts.standing], () => showHeading(parts));
  whenChanged("controls", [parts.activity, parts.attended, state.connection], () => showControls(state));
  whenChanged("note", [parts.id, parts.steering], () => showNote(parts.id, parts.steering ?? ""));
  whenChanged("banners", [parts.problem, parts.notices], () => showBanners(parts));
  whenChanged("tiles", [parts.standing, parts.metrics], () => showTiles(parts));
  whenChanged("stage", [parts.activity, parts.attended, parts.metrics], () => showStage(parts));
  whenChanged("output", [state.output], () => showOutput(state.output));
  whenChanged("runs", [state.rows, parts.open], () => showRuns(state));
  whenChanged("outlook", [parts.outlook, parts.metrics], () => showOutlook(parts));
  whenChanged("findings", [parts.findings], () => showFindings(parts.findings, openRun));
  whenChanged("hotspots", [parts.hotspots], () => showHotspots(parts.hotspots));
  whenChanged("rounds", [parts.rounds], () => showRounds(parts.rounds));
  whenChanged("answers", [parts.answers], () => showAnswers(parts.answers));
  showClocks(state);
  whenChanged("chart", [state.rows, parts.open, parts.metrics], () => showChart(state));
  if (!focused.isConnected && focused.dataset.key) {
    document.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]`)?.focus({ preventScroll: true });
  }
}

function whenChanged(view, inputs, draw) {
  const before = drawnFrom.get(view);
  drawnFrom.set(view, inputs);
  if (!before || inputs.some((input, i) => input !== before[i])) draw();
}

wireControls(backend);
wirePhone(backend);
wireChart(state, openRun);
wireRuns(state, openRun);
if (isReport()) render();
else setInterval(() => state.parts.found && showClocks(state), 1000);
