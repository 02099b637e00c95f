// The public commands of Petits Gardiens: their JSON fields, exit statuses and messages.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

function gardiens(args: string[], env: NodeJS.ProcessEnv = {}) {
  return runProgram(["gardiens", ...args], env);
}

const read = (file: string) => readFileSync(file, "utf8");
const shipped = (id: string) => JSON.parse(read(`games/gardiens/data/levels/${id}.json`));
const outcomeFields = ["won", "waves", "kills", "gold", "steps", "hash", "totalSteps", "seconds"];

test("check gives each level as understood, or all its problems", (context) => {
  const broken = JSON.stringify({ ...shipped("monde1-1"), or: -1, vagues: [[]], signature: "Zoé" });
  const file = join(scratchFolder(context, { "été cassé.json": broken }), "été cassé.json");
  const run = gardiens(["check", "monde1-1", file, "--json"]);
  const [sound, refused] = run.json();
  assert.equal(run.status, 2);
  assert.deepEqual([sound.ok, sound.errors, sound.advice, sound.level.vagues[0][0].force], [true, [], [], 1]);
  assert.deepEqual([refused.ok, refused.level, refused.advice[0].code], [false, null, "unknown-key"]);
  assert.deepEqual(refused.errors[0], {
    code: "out-of-range",
    file,
    path: "or",
    parameters: { found: "-1", min: "0", max: "1000000" },
    message: "Expected a number from 0 to 1000000, found -1.",
  });
  assert.match(run.stderr, /été cassé.json: vagues\[0\]: This list is empty/);
  assert.match(gardiens(["check", file], { LANG: "fr_FR.UTF-8" }).stderr, /Cette liste est vide/);
});

test("the example in the manual of levels is a sound level", (context) => {
  const example = /```json\n(.*?)```/s.exec(read("docs/gardiens/levels.md"))?.[1] ?? "";
  const run = gardiens(["check", join(scratchFolder(context, { "a.json": example }), "a.json")]);
  assert.deepEqual([run.status, run.stderr], [0, ""]);
});

test("bad input exits with 2 and names its cause", () => {
  for (const [args, cause] of [
    [["simulate", "mond1-1"], /Did you mean “monde1-1”/],
    [["simulate", "nowhere/level.json"], /nowhere\/level.json: This file is missing/],
    [["check", "/dev/zero"], /over the limit of 256 KB/],
    [["check", "games/gardiens"], /this is a folder, and it holds no file of a studio/],
    [["simulate", "monde1-1", "--player", "prisme"], /nothing to buy/],
    [["simulate", "monde1-1", "--player", "zoe"], /"zoe" is unknown. The choices are: good/],
    [["simulate", "monde1-1", "--seed", "-1"], /--seed/],
    [["simulate", "monde1-1", "--record", "nowhere/game.json"], /could not be written/],
    [["replay", "games/gardiens/data/levels/monde1-1.json"], /not a recorded game/],
    [["balance", "monde1-1", "zzz"], /The levels are: monde1-1, /],
  ] as const) {
    const run = gardiens([...args]);
    assert.equal(run.status, 2, args.join(" "));
    assert.match(run.stderr, cause);
  }
});

test("simulate reports the first game, and the steps of all", () => {
  const play = (...args: string[]) => gardiens(["simulate", "monde1-2", "--json", ...args]).json();
  const both = play("--seed", "4", "--games", "2");
  assert.deepEqual(Object.keys(both), outcomeFields);
  assert.deepEqual([both.won, both.waves, both.hash], [true, 6, play("--seed", "4").hash]);
  assert.equal(both.totalSteps, both.steps + play("--seed", "5").steps);
  assert.equal(play("--player", "grondin").won, false);
});

test("replay ends as the recorded game did, or exits with 1", (context) => {
  const file = join(scratchFolder(context, {}), "game.json");
  const played = gardiens(["simulate", "arene-pixel", "--record", file, "--json"]).json();
  const again = gardiens(["replay", file, "--json"]);
  assert.deepEqual(Object.keys(again.json()), [...outcomeFields, "diverged"]);
  assert.deepEqual([again.status, again.json().hash, again.json().diverged], [0, played.hash, false]);
  assert.equal(existsSync(`${file}.part`), false);

  writeFileSync(file, JSON.stringify({ ...JSON.parse(read(file)), graine: 99 }));
  const altered = gardiens(["replay", file, "--json"]);
  assert.deepEqual([altered.status, altered.json().diverged], [1, true]);
});

test("balance judges every built-in level, alike on any number of threads", () => {
  const tour = gardiens(["balance", "--json", "--jobs", "3"]);
  const { levels, games } = tour.json();
  assert.equal(tour.status, 0);
  assert.equal(levels.length, 14);
  assert.equal(games, 3 * levels.flatMap((level: { players: unknown[] }) => level.players).length);
  const { id, target, verdict, met, players } = levels[1];
  assert.deepEqual([id, target, verdict, met], ["monde1-2", "facile", "easy", true]);
  assert.deepEqual(players[0], { id: "good", wins: 3, waves: [6, 6, 6] });
  assert.equal(levels.at(-1).verdict, null);
  assert.deepEqual(gardiens(["balance", "monde1-2", "--json", "--jobs", "1"]).json().levels, [levels[1]]);
});

test("a missed target exits with 1, and says what to do", (context) => {
  const poor = JSON.stringify({ ...shipped("monde1-2"), or: 70 });
  const run = gardiens(["balance", join(scratchFolder(context, { "a.json": poor }), "a.json")]);
  assert.equal(run.status, 1);
  assert.match(
    run.stdout,
    /Good player +0\/3 +loses at wave 1\n.*Too hard: TARGET MISSED \(Easy\).*give more gold/s,
  );
});

test("dummy has a row for each guardian's level, and a column for each monster", () => {
  const { guardians } = gardiens(["dummy", "--json"]).json();
  assert.deepEqual(
    [guardians.length, guardians[0].monsters.length, guardians[0].upgradeReturn],
    [21, 9, null],
  );
  assert.match(gardiens(["dummy"]).stdout, /^Grondin 2 +100 +(\d+% +){3}- /m);
});

test("the manuals' tables are those that the readers give", () => {
  const help = Object.keys(JSON.parse(read("games/gardiens/data/fields.json")));
  for (const [format, page] of [
    ["level", "levels"],
    ["numbers", "numbers"],
  ] as const) {
    const table = gardiens(["manual", format]).stdout;
    assert.ok(read(`docs/gardiens/${page}.md`).endsWith(`\n\n${table}`), `refresh docs/gardiens/${page}.md`);
    for (const key of help.filter((name) => name.startsWith(`${format}:`))) {
      assert.ok(table.includes(`| \`${key.slice(format.length + 1)}\` |`), `${key} is no field`);
    }
  }
});

test("every problem that the code can report has words, with the same parameters in both languages", () => {
  const catalogue = {
    ...JSON.parse(read("engine/data/problems.json")),
    ...JSON.parse(read("games/gardiens/data/problems.json")),
  };
  const sources = [
    "engine/core",
    "engine/audio/formats",
    "games/gardiens/formats",
    "games/gardiens/bots",
    "games/gardiens/view",
  ]
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".cpp"))
    .map(read)
    .join("\n");
  const codes = [
    ...sources.matchAll(/\b(?:(?:fail|advise|mistyped|say)\(|(?:Flaw|Problem)\{)\s*"([a-z-]+)"/g),
  ];
  assert.ok(codes.length > 50);
  assert.deepEqual(
    codes.map(([, code = ""]) => code).filter((code) => !(code in catalogue)),
    [],
  );
  const parametersOf = (text: string) => new Set(text.match(/\{\w+\}/g));
  for (const [code, { fr, en }] of Object.entries<{ fr: string; en: string }>(catalogue)) {
    assert.deepEqual(parametersOf(fr), parametersOf(en), code);
    assert.doesNotMatch(fr, / [!?:;»]/, `${code} needs a no-break space`);
  }
});
