// `recre duel shot`: what each style and each weather does to the picture, and what none does to the match.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { PNG } from "pngjs";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

const recording = "games/duel/tests/fixtures/recording_format_1.json";

function run(context: TestContext, args: string[]) {
  const file = join(scratchFolder(context, {}), "shot.png");
  const command = ["duel", "shot", "-o", file, ...args];
  return { ...runProgram(command), file };
}

/** Of the recorded match, whose hash it checks. */
function shoot(context: TestContext, args: string): Buffer {
  const shot = run(context, ["--json", "--size", "192x108", "--recording", recording, ...args.split(" ")]);
  assert.deepEqual([shot.status, shot.stderr], [0, ""], args);
  assert.equal(JSON.parse(shot.stdout).hash, JSON.parse(readFileSync(recording, "utf8")).hash, args);
  const { width, height, data } = PNG.sync.read(readFileSync(shot.file));
  assert.deepEqual([width, height], [192, 108]);
  return data;
}

/** The share of the pixels whose green differs to the eye. */
function changeBetween(one: Buffer, other: Buffer): number {
  let changed = 0;
  for (let green = 1; green < one.length; green += 4)
    if (Math.abs(one.readUInt8(green) - other.readUInt8(green)) > 8) changed++;
  return (4 * changed) / one.length;
}

test("the five styles differ, toys have no mist, and the match is the same in all", (context) => {
  const pictures = ["realiste", "cartoon", "peinture", "jouet", "jouet2"].map((style) => {
    const clear = shoot(context, `--style ${style} --fog 0`);
    const misted = changeBetween(clear, shoot(context, `--style ${style} --fog 1`));
    assert.ok(style.startsWith("jouet") ? misted === 0 : misted > 0.4, `${style}: ${misted}`);
    return clear;
  });
  for (const [index, picture] of pictures.entries()) {
    for (const other of pictures.slice(0, index)) assert.ok(changeBetween(picture, other) > 0.25);
  }
});

test("rain and wind show, even in economy, and reduced motion holds them still", (context) => {
  const calm = shoot(context, "--quality economy --wind 0");
  assert.ok(changeBetween(calm, shoot(context, "--quality economy --wind 0 --rain 1")) > 0.2);
  assert.ok(changeBetween(calm, shoot(context, "--quality economy --wind 1")) > 0.005);
  const storm = "--quality economy --wind 1 --rain 1 --reduced-motion --at";
  assert.ok(changeBetween(shoot(context, `${storm} 1`), shoot(context, `${storm} 7`)) < 0.002);
});

test("a bad option is refused by its name, and no file is written", (context) => {
  const bad = [
    "--size 12",
    "--style pixel",
    "--board 15",
    "--rain 2",
    "--rain nan",
    "--camera 1,2",
    "--camera 0,40,1,0",
  ];
  for (const [name = "", value = ""] of bad.map((option) => option.split(" "))) {
    const { status, stderr, file } = run(context, [name, value]);
    assert.equal(status, 2, `${name} ${value}`);
    assert.match(stderr, new RegExp(name));
    assert.ok(!existsSync(file));
  }
  assert.match(run(context, ["--recording", "nowhere.json"]).stderr, /nowhere.json: This file is missing/);
});

test("a strip shows a spell frame by frame, and a misspelt spell is refused with the nearest", (context) => {
  const strip = run(context, "--spells flame-column --frames 2 --size 192x64 --quality economy".split(" "));
  assert.deepEqual([strip.status, strip.stderr], [0, ""]);
  const { data, width } = PNG.sync.read(readFileSync(strip.file));
  const fiery = [0, 0];
  for (let red = 0; red < data.length; red += 4) {
    const frame = (red / 4) % width < width / 2 ? 0 : 1;
    if (data.readUInt8(red) > 200 && data.readUInt8(red + 2) < 90) fiery[frame] = (fiery[frame] ?? 0) + 1;
  }
  assert.ok(Math.abs((fiery[1] ?? 0) - (fiery[0] ?? 0)) > 20, `${fiery}`);

  const refused = run(context, ["--spells", "ward,firebal"]);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /--spells: "firebal" .*“fireball”/);
  assert.ok(!existsSync(refused.file));
});
