// `recre duel match` and `balance`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runProgram } from "../../../../scripts/lib/program";

const recre = (...args: string[]) => runProgram(["duel", ...args]);

test("match gives the same figures for a seed, on any number of threads", () => {
  const figures = (jobs: string) =>
    JSON.parse(
      recre(
        "match",
        "--players",
        "random,search",
        "--iterations",
        "4",
        "--games",
        "4",
        "--jobs",
        jobs,
        "--json",
      ).stdout,
    );
  const alone = figures("1");
  assert.deepEqual(Object.keys(alone), [
    "games",
    "wins",
    "draws",
    "firstPlayerWins",
    "medianTurns",
    "maxTurns",
  ]);
  assert.deepEqual([alone.wins, alone.firstPlayerWins], [[0, 4], 2]);
  assert.deepEqual(figures("3"), alone);
});

test("match refuses a setting that cannot fit, and says which", () => {
  const refusals: [string, string, RegExp][] = [
    ["--sorcerers", "11", /--sorcerers.*1 to 10/],
    ["--board", "5", /--board.*6 to 14/],
    ["--players", "search,easy", /"easy" is unknown. The choices are: random, greedy, search/],
  ];
  for (const [option, value, reason] of refusals) {
    const { status, stderr } = recre("match", option, value);
    assert.equal(status, 2);
    assert.match(stderr, reason);
  }
});

test("balance weighs each sorcerer and card, and exits with 1 on a missed target", () => {
  // In one round, a sorcerer wins always or never.
  const { status, stdout } = recre("balance", "--games", "1", "--json");
  const { met, targets }: { met: boolean; targets: { code: string; met: boolean }[] } = JSON.parse(stdout);
  const sorcerers = targets.filter(({ code }) => code === "balance-sorcerer");
  assert.deepEqual(
    [status, met, sorcerers.length, sorcerers.some((target) => target.met)],
    [1, false, 20, false],
  );
  assert.ok(targets.filter(({ code }) => code === "balance-card").length >= 80);
});
