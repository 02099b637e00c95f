// `recre gardiens shot`, through the real program.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { runProgram } from "../../scripts/lib/program";
import { scratchFolder } from "../../scripts/lib/scratch_folder";

function shot(context: TestContext, args: string[], env: NodeJS.ProcessEnv = {}) {
  const file = join(scratchFolder(context), "shot.png");
  const { status, stdout, stderr } = runProgram(["gardiens", "shot", ...args, "-o", file], env);
  return { status, stdout, stderr, png: existsSync(file) ? readFileSync(file) : undefined };
}

test("a shot is a PNG of the size asked, and the same every time", (context) => {
  const args = ["monde1-1", "--size", "640x360", "--wave", "2"];
  const { status, png } = shot(context, args);
  assert.equal(status, 0);
  assert.equal(png?.toString("latin1", 1, 4), "PNG");
  assert.deepEqual([png?.readUInt32BE(16), png?.readUInt32BE(20)], [640, 360]);
  assert.deepEqual(shot(context, args).png, png);
  assert.notDeepEqual(shot(context, [...args, "--ambiance", "nuit"]).png, png);
});

test("a bad option is named, and nothing is written", (context) => {
  for (const [option, value] of [
    ["--size", "1280"],
    ["--size", "0x0"],
    ["--size", "99999x720"],
    ["--size", "1280x720x3"],
    ["--wave", "99"],
    ["--wave", "-1"],
    ["--ambiance", "orage"],
    ["--style", "gouache"],
    ["--quality", "ultra"],
    ["--close-up", "12,7"],
  ] as const) {
    const { status, stderr, png } = shot(context, ["monde1-1", option, value]);
    assert.deepEqual({ status, png }, { status: 2, png: undefined }, value);
    assert.ok(stderr.includes(option), stderr);
  }
});

test("a machine with no driver is told what to install", (context) => {
  const { status, stderr } = shot(context, ["monde1-1"], {
    __EGL_VENDOR_LIBRARY_DIRS: scratchFolder(context),
  });
  assert.equal(status, 2);
  assert.match(stderr, /libgl1-mesa-dri/);
});

test("every style draws any level, and economy draws it with less", (context) => {
  const drawn = (...args: string[]) => {
    const { status, stdout } = shot(context, ["monde1-1", "--size", "320x180", "--json", ...args]);
    assert.equal(status, 0);
    return JSON.parse(stdout);
  };
  const full = drawn("--style", "voxel", "--camera", "cinema");
  const economy = drawn("--style", "voxel", "--camera", "cinema", "--quality", "economy");
  assert.deepEqual(Object.keys(full), [
    "drawCalls",
    "triangles",
    "screenPasses",
    "burnt",
    "blocked",
    "meanLuma",
  ]);
  assert.ok(economy.triangles < full.triangles);
  assert.equal(economy.screenPasses, 1);
  assert.ok(drawn("--style", "cartoon", "--close-up", "12,7,6").meanLuma > 0.2);
});
