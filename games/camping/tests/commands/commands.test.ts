// `recre camping check`, `match` and `balance`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

const recreIn = (env: NodeJS.ProcessEnv, ...args: string[]) => runProgram(["camping", ...args], env);
const recre = (...args: string[]) => recreIn({}, ...args);

const card = { title: "Bob", category: "defense", picture: "bob", text: "À l’ombre.", value: 2 };
const drawing = '<svg xmlns="http://www.w3.org/2000/svg"></svg>';

test("check accepts the built-in cards, and a player's with their pictures", (context) => {
  const folder = scratchFolder(context, { "été.json": JSON.stringify(card), "Bob.svg": drawing });
  const files = [
    join(folder, "été.json"),
    "games/camping/data/cards.json",
    "games/camping/tests/fixtures/cards_format_1.json",
  ];
  const { status, stdout, stderr } = recre("check", ...files);
  assert.deepEqual([status, stderr], [0, ""]);
  assert.match(
    stdout,
    /été\.json: 1 card\(s\) ready to play \(defense 1, attaque 0, bibine 0\), with 1 picture/,
  );
});

test("check lists each mistake with its place, in the terminal's language, and exits with 2", (context) => {
  const cards = JSON.stringify([card, { ...card, picture: "tent", value: 0 }]);
  const file = join(scratchFolder(context, { "cards.json": cards, "bob.png": "no picture" }), "cards.json");
  const { status, stdout, stderr } = recre("check", file, "--json");
  assert.equal(status, 2);
  assert.match(
    stderr,
    /\[0\]\.picture: bob\.png is not a PNG.*\n.*\[1\]\.value: Expected a number from 1 to 10/,
  );
  assert.deepEqual(
    JSON.parse(stdout)[0].errors.map(({ code }: { code: string }) => code),
    ["picture-type", "out-of-range"],
  );
  assert.match(recreIn({ LANG: "fr_FR.UTF-8" }, "check", file).stderr, /n’est pas une image/);
  assert.match(recre("check", `${file}.gone`).stderr, /This file is missing/);
});

test("match gives the same figures for a seed, on any number of threads", () => {
  const figures = (...args: string[]) =>
    JSON.parse(
      recre("match", "--players", "search,easy", "--iterations", "20", "--games", "6", "--json", ...args)
        .stdout,
    );
  const alone = figures("--seed", "7", "--jobs", "1");
  assert.deepEqual(Object.keys(alone), [
    "games",
    "wins",
    "draws",
    "firstPlayerWins",
    "medianTurns",
    "maxTurns",
  ]);
  assert.equal(alone.wins[0] + alone.wins[1] + alone.draws, 6);
  assert.ok(alone.wins[0] > alone.wins[1]);
  assert.deepEqual(figures("--seed", "7", "--jobs", "3"), alone);
  assert.notDeepEqual(figures("--seed", "70"), alone);
});

test("match refuses players that it does not know, and no games at all", () => {
  for (const args of [
    ["--players", "search"],
    ["--players", "search,"],
    ["--players", "easy,easy,easy"],
    ["--games", "0"],
  ])
    assert.equal(recre("match", ...args).status, 2);
  assert.match(
    recre("match", "--players", "easy,clever").stderr,
    /"clever" is unknown. The choices are: random, easy/,
  );
});

test("a player's cards can be played, recorded and weighed", (context) => {
  const folder = scratchFolder(context, { "cards.json": JSON.stringify({ ...card, picture: "tent" }) });
  const [cards, record] = [join(folder, "cards.json"), join(folder, "game.json")];
  const { stdout } = recre(
    "match",
    "--players",
    "aggressive,aggressive",
    "--games",
    "2",
    "--cards",
    cards,
    "--record",
    record,
  );
  // With tents alone, whoever starts gets the 27th pitch.
  assert.match(stdout, /2 game\(s\): aggressive 1, aggressive 1, 0 drawn\. The first player wins 2\./);
  assert.equal(JSON.parse(readFileSync(record, "utf8")).cards[0].title.fr, "Bob");
  const balance = recre("balance", "--cards", cards, "--games", "50");
  assert.equal(balance.status, 1);
  assert.match(balance.stdout, /holding every pitch +0 % +≥ 75 +MISSED/);
});

test("the built-in cards meet every target of balance", () => {
  const { status, stdout } = recre("balance", "--json");
  assert.deepEqual([status, JSON.parse(stdout).met], [0, true]);
});
