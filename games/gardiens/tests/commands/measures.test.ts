// The commands that measure the art: their JSON fields and exit statuses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";

function gardiens(...args: string[]) {
  return runProgram(["gardiens", ...args]);
}

function measured(...args: string[]) {
  const run = gardiens(...args, "--style", "pixel", "--json");
  assert.equal(run.status, 0, run.stderr);
  return JSON.parse(run.stdout);
}

test("readability measures 32 models in 4 ambiances", () => {
  const { measures, red, warnings, rows } = measured("readability");
  assert.deepEqual([measures, red, rows.length], [128, 0, 128]);
  assert.equal(warnings, rows.filter((row: { warning: boolean }) => row.warning).length);
  assert.deepEqual(Object.keys(rows[0].deltaE), ["usual", "deuteranopia", "protanopia", "tritanopia"]);
  assert.notEqual(rows[0].lookalike.model, rows[0].model);
});

test("exposure measures a level in each ambiance, and night is the darkest", () => {
  const rows: { ambiance: string; meanLuma: number }[] = measured("exposure", "monde1-1").rows;
  assert.equal(rows.length, 4);
  assert.equal(rows.sort((a, b) => a.meanLuma - b.meanLuma)[0]?.ambiance, "nuit");
});

test("textures measures each recipe, as JSON or as a table", () => {
  const [{ roadGap, textures }] = measured("textures").styles;
  const lumaOf = (name: string) => textures.find(({ id }: { id: string }) => id === name).meanLuma;
  assert.equal(roadGap, lumaOf("chemin") - lumaOf("herbe"));
  assert.match(gardiens("textures", "--style", "pixel").stdout, /Path against grass: 0\.\d+/);
});

test("an unknown level or style is refused by name", () => {
  for (const args of [
    ["readability", "atlantide"],
    ["exposure", "atlantide"],
    ["textures", "--style", "atlantide"],
  ]) {
    const { status, stderr } = gardiens(...args);
    assert.equal(status, 2);
    assert.match(stderr, /atlantide/);
  }
});
