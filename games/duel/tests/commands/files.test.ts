// `recre duel check`, `cards` and `replay`: their JSON fields, exit statuses and messages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";
import { scratchFolder } from "../../../../scripts/lib/scratch_folder";

function duel(args: string[], env: NodeJS.ProcessEnv = {}) {
  return runProgram(["duel", ...args], env);
}

const read = (file: string) => readFileSync(file, "utf8");
const shippedCards = () => JSON.parse(read("games/duel/data/cards.json"));
const recording = "games/duel/tests/fixtures/recording_format_1.json";

test("check passes the built-in data, and refuses a bad card with its place and cause", (context) => {
  assert.deepEqual(duel(["check", "--json"]).json(), [{ ok: true, file: "duel", errors: [], advice: [] }]);

  const spoilt = shippedCards();
  spoilt.cards.fireball.effects[0].do = "damge";
  const file = join(scratchFolder(context, { "mes cartes.json": JSON.stringify(spoilt) }), "mes cartes.json");
  const run = duel(["check", file, "--json"]);
  assert.equal(run.status, 2);
  assert.equal(run.json()[0].errors.length, 1);
  assert.match(run.stderr, /mes cartes.json: cards.fireball.effects\[0\].do: .*Did you mean “damage”/);
  assert.match(duel(["check", file], { LANG: "fr_FR.UTF-8" }).stdout, /refusé/);
  assert.match(duel(["check", "nowhere.json"]).stderr, /nowhere.json: This file is missing/);
  assert.match(duel(["check", "docs"]).stderr, /docs: This folder holds none of these files/);
});

test("the manual's example is a sound card, and is worded in both languages", (context) => {
  const example = /```json\n("hailstone":.*?)```/s.exec(read("docs/adding.md"))?.[1] ?? "";
  const cards = { ...shippedCards().cards, ...JSON.parse(`{${example}}`) };
  const folder = scratchFolder(context, { "cards.json": JSON.stringify({ cards }) });
  const run = duel(["cards", folder, "--json"]);
  assert.equal(run.status, 0);
  assert.match(run.stderr, /“hailstone” is in no deck/);
  const { keyPhrase, rules } = run.json().at(-1);
  assert.deepEqual(keyPhrase, {
    fr: "3\u00a0dégâts, +1 si engourdi, glace",
    en: "3\u00a0damage, +1 if chilled, ice",
  });
  assert.match(rules.en, /^Deals 3 damage to the target \(\+1 against a chilled target\) and covers/);
  assert.match(duel(["cards", folder], { LANG: "fr_FR.UTF-8" }).stdout, /Grêlon \(hailstone\)/);
});

test("replay gives a recording's end, and exits with 1 when it is not the recorded one", (context) => {
  const { moves, hash } = JSON.parse(read(recording));
  const end = duel(["replay", recording, "--json"]).json();
  assert.deepEqual([end.moves, end.phase, end.hash], [moves.length, "over", hash]);
  const folder = scratchFolder(context, { "a.json": read(recording).replace(hash, "0") });
  assert.equal(duel(["replay", join(folder, "a.json")]).status, 1);
  assert.equal(duel(["replay", "games/duel/data/cards.json"]).status, 2);
});
