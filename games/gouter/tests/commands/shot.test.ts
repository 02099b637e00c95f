// `recre gouter shot`.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

const shot = (file: string, options: string) =>
  runProgram(["gouter", "shot", "-o", file, ...options.split(" ")]);

test("shot lays the frames of a strip side by side, and they differ", (context) => {
  const file = join(scratchFolder(context), "jump.png");
  assert.equal(shot(file, "--strip jump --players 3 --frames 2 --size 202x80").status, 0);
  const { width, height, data } = PNG.sync.read(readFileSync(file));
  assert.deepEqual([width, height], [202, 80]);
  const middleRow = (left: number) => data.subarray(4 * (40 * width + left), 4 * (40 * width + left + 100));
  assert.ok(new Set(middleRow(0)).size > 50);
  assert.notDeepEqual(middleRow(0), middleRow(102));
});

test("shot names the option that it cannot honour, and writes nothing", (context) => {
  const file = join(scratchFolder(context), "none.png");
  for (const options of ["--size 10x10", "--follow 4 --players 3", "--strip hit --players 0 --round 5"]) {
    const { status, stderr } = shot(file, options);
    assert.equal(status, 2);
    assert.ok(stderr.includes(`${options.split(" ")[0]}:`), stderr);
  }
  assert.ok(!existsSync(file));
});
