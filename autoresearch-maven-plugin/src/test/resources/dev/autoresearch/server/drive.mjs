// Drives a CostProject's session. Arguments: the client's module, its stdio module, and the server's command line.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

const [clientModule, stdioModule, command, ...args] = process.argv.slice(2);
const { Client } = await import(clientModule);
const { StdioClientTransport } = await import(stdioModule);

const progress = [];
let client;
let work;

async function connect() {
  client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args }));
  work = (await call("init_experiment")).match(/^Worktree: (.*)$/m)[1] + "/src/main/java/demo/Work.java";
}

async function call(name, input = {}, timeout = 60_000) {
  const request = { name, arguments: input };
  const options = { timeout, onprogress: (report) => progress.push(report.message) };
  // Version 1 takes a schema before the options.
  const result = await (clientModule.includes("/sdk/")
    ? client.callTool(request, undefined, options)
    : client.callTool(request, options));
  const text = result.content[0].text;
  assert.ok(!result.isError, text);
  return /^Wait: /m.test(text) ? call(name) : text;
}

function setCost(cost) {
  writeFileSync(work, readFileSync(work, "utf8").replace(/(cost\(\) \{ return )\w+/, (all, start) => start + cost));
}

await connect();
assert.deepEqual(
  (await client.listTools()).tools.map((tool) => tool.name),
  ["init_experiment", "run_experiment", "log_experiment", "status", "audit", "profile"],
);

setCost(900);
assert.match(await call("audit"), /obeys the policy/);
await assert.rejects(call("run_experiment", { hypothesis: "Make the cost 900" }, 300), /timed out/i);
assert.match(await call("run_experiment"), /Kept "Make the cost 900"/);

setCost(950);
assert.match(await call("run_experiment", { command: "echo METRIC cost=1" }), /Ignored: command.*Discarded/s);
assert.match(await call("log_experiment", { status: "keep", metric: 1 }), /Ignored: metric, status.*Discarded/s);
assert.ok(progress.includes("Run 2: measure"), progress.join("\n"));
assert.match(await call("profile"), /^Go on: /m);

// Hanging up does not wipe out a failed build.
setCost("missing");
assert.match(await call("run_experiment", { hypothesis: "Break it" }), /3 repairs left/);
await client.close();

await connect();
assert.match(await call("status"), /\[3\/4\] Discarded \(build-failed\)/);

// A pause needs no call to end the session, and init_experiment resumes it once the pause is lifted.
const sentinel = ".autoresearch/.autoresearch-off";
writeFileSync(sentinel, "");
while (!(await call("status")).includes("\nStop: ")) {
  await setTimeout(200);
}
assert.match(await call("run_experiment"), /Total gain: \+10\.0%.*Stopped: paused/s);
rmSync(sentinel);
assert.match(await call("init_experiment"), /run 4 of 4/);

setCost(700);
assert.match(
  await call("run_experiment", { hypothesis: "Make the cost 700" }),
  /Kept.*Total gain: \+30\.0%.*Stopped: max-runs.*\nStop: /s,
);
await client.close();
