// `recre gardiens tune`

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

function gardiens(args: string[], env: NodeJS.ProcessEnv = {}) {
  return runProgram(["gardiens", ...args], env);
}

const read = (file: string) => readFileSync(file, "utf8");
const shippedFile = (id: string) => `games/gardiens/data/levels/${id}.json`;
const points = (...places: number[][]) => places.map(([x, y]) => ({ x, y }));

const drawn = {
  signature: { par: 'un "ami" : // 4' },
  ...{ id: "neuf", nom: "Neuf", style: "pixel", largeur: 24, hauteur: 14, or: 200 },
  chemin: points([-1, 3], [8, 3], [8, 10], [16, 10], [16, 5], [21, 5]),
  chateau: { x: 22.4, y: 5 },
  socles: points([6, 5], [10, 8], [14, 8], [18, 7]),
  vagues: [6, 10, 14].map((nombre) => [{ type: "gluant", nombre, note: "à revoir" }]),
};

test("a level drawn from nothing becomes balanced, and differs only by the changes listed", (context) => {
  const comment = '\ufeff// "or": 1\n/* 2, 3: */';
  const folder = scratchFolder(context, { "neuf.json": comment + JSON.stringify(drawn) });
  const [source, tuned] = [join(folder, "neuf.json"), join(folder, "réglé.json")];
  assert.equal(gardiens(["balance", source]).status, 1);
  const run = gardiens(["tune", source, "--target", "normal", "-o", tuned, "--json"]);
  const { reached, obstacle, confirmedOn, changes } = run.json();
  assert.deepEqual([run.status, reached, obstacle], [0, true, null]);

  const otherSeeds = ["--seed", `${confirmedOn.seed}`, "--games", `${confirmedOn.games}`];
  for (const seeds of [[], otherSeeds])
    assert.equal(gardiens(["balance", tuned, "--json", ...seeds]).json().levels[0].verdict, "balanced");

  const expected = structuredClone(drawn);
  for (const { path, parameters } of changes) {
    const [, wave, key] = /^(?:vagues\[(\d)\]\[0\]\.)?(or|nombre|ecart)$/.exec(path) ?? assert.fail(path);
    const owner = wave ? expected.vagues[Number(wave)]?.[0] : expected;
    Object.assign(owner ?? {}, { [`${key}`]: Number(parameters.to) });
  }
  assert.deepEqual(JSON.parse(read(tuned).replace(comment, "")), expected);
  assert.ok(read(tuned).startsWith(`${comment}{"signature":{"par":`), read(tuned));
});

test("a new target changes few lines of the file, and each is told in words", (context) => {
  const file = join(scratchFolder(context, {}), "a.json");
  const run = gardiens(["tune", "monde1-2", "--target", "normal", "-o", file], { LANG: "fr_FR.UTF-8" });
  const [headline, ...changes] = run.stdout.trimEnd().split("\n");
  assert.match(headline ?? "", /^Facile → Équilibré\. Confirmé/);
  assert.doesNotMatch(run.stdout, /[{}]|tuned-/);
  const before = read(shippedFile("monde1-2")).split("\n");
  const changed = read(file)
    .split("\n")
    .filter((line, index) => line !== before[index]);
  assert.ok(changed.length >= 2 && changed.length <= changes.length, changed.join("\n"));
  assert.equal(gardiens(["balance", file]).status, 0);
});

test("a level that is already at its target is written as it was", (context) => {
  const text = JSON.stringify(JSON.parse(read(shippedFile("monde1-1"))));
  const file = join(scratchFolder(context, { "a.json": text }), "a.json");
  assert.match(gardiens(["tune", file, "-o", file]).stdout, /nothing to tune/);
  assert.equal(read(file), text);
});

test("a target out of reach exits with 1, says why and writes nothing", (context) => {
  const hopeless = { ...drawn, socles: points([23, 13]), vagues: drawn.vagues.slice(0, 1) };
  const folder = scratchFolder(context, { "a.json": JSON.stringify(hopeless) });
  const output = join(folder, "b.json");
  const run = gardiens(["tune", join(folder, "a.json"), "-o", output]);
  assert.deepEqual([run.status, existsSync(output)], [1, false]);
  assert.match(run.stdout, /“Good player” cannot hold wave 1/);
  assert.equal(gardiens(["tune", "arene-pixel", "--json"]).json().obstacle.code, "tune-arena");
});

test("bad input exits with 2 and names its cause", (context) => {
  const folder = scratchFolder(context, { "a.json": JSON.stringify({ ...drawn, or: -1 }) });
  for (const [args, cause] of [
    [["mond1-1"], /Did you mean “monde1-1”/],
    [["monde1-1", "--target", "dur"], /didacticiel, facile, normal/],
    [[join(folder, "a.json")], /or: Expected a number/],
    [["monde1-1", "-o", folder], /directory/],
  ] as const) {
    const run = gardiens(["tune", ...args]);
    assert.deepEqual([run.status, run.stdout], [2, ""]);
    assert.match(run.stderr, cause);
  }
});
