import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { type TestContext, test } from "node:test";
import { isMet, parseMeasure } from "../bench/measure";
import { scratchFolder } from "../lib/scratch_folder";

const frame = { measure: "Frame", value: 2, unit: "ms" };

/** The runner, in a project whose one benchmark is this shell script. */
function runBench(context: TestContext, script: string) {
  const cwd = scratchFolder(context, {
    "build/bin/recre": "#!/bin/sh\necho http://127.0.0.1:0/",
    "build/bench/sample": `#!/bin/sh\n${script}`,
  });
  const runner = resolve("scripts/bench/runner.ts");
  return spawnSync(resolve("node_modules/.bin/tsx"), [runner], { cwd, encoding: "utf8" });
}

const printing = (measure: object) => `echo '${JSON.stringify(measure)}'`;

test("a target includes its bound", () => {
  assert.ok(isMet({ ...frame, atMost: 2, atLeast: 2 }));
  assert.ok(!isMet({ ...frame, atMost: 1.99 }));
  assert.ok(!isMet({ ...frame, atLeast: 2.01 }));
});

test("a misspelt target or a missing value is refused", () => {
  assert.throws(() => parseMeasure(JSON.stringify({ ...frame, atmost: 1 })), /"atmost"/);
  assert.throws(() => parseMeasure(JSON.stringify({ ...frame, value: Number.NaN })), /"value"/);
});

test("the runner succeeds when every target is met", (context) => {
  const { status, stdout } = runBench(context, printing({ ...frame, atMost: 3 }));
  assert.match(stdout, /Frame +\| 2 ms +\| ≤ 3 ms \| yes/);
  assert.equal(status, 0);
});

test("the runner fails on a miss", (context) => {
  const { status, stdout } = runBench(context, printing({ ...frame, atMost: 1 }));
  assert.match(stdout, /≤ 1 ms \| NO/);
  assert.equal(status, 1);
});

test("the runner fails when a benchmark does, or measures nothing", (context) => {
  assert.equal(runBench(context, `${printing(frame)}; exit 3`).status, 1);
  assert.equal(runBench(context, "true").status, 1);
});
