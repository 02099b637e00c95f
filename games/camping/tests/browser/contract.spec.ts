// Holds the module to the wrapper's types, and to the native program's games. It runs in Node. Each sample
// below is checked by the compiler against its type, and here against the module.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { newModule, readyModule } from "games/camping/tests/browser/node_module";
import type { Bot, Camper, Card, GameEvent, Rules, Special, View } from "games/camping/web/module/types";
import { expectShape } from "web/tests/shapes";

const text = { fr: "a", en: "b" };
const card: Card = { title: text, category: "defense", picture: "tent", text, value: 1 };
const rules: Rules = {
  columns: 0,
  rows: 0,
  handSize: 0,
  fullGlass: 0,
  maxStrength: 0,
  stormPitches: 0,
  headacheTurns: 0,
  petanqueRefill: 0,
  highSeasonTurn: 0,
  turnsPerStake: 0,
  closingTurn: 0,
};
const camper = { special: "storm", glass: 0, turnsToSkip: 0, pitches: 0 } as const;
const view: View = {
  turn: 0,
  toMove: "blue",
  stakes: 0,
  nextStakesTurn: 0,
  pitches: [{ owner: null, strength: 0 }],
  campers: { blue: camper, red: camper },
  hand: [{ card: 0, targets: [0] }],
  outcome: null,
};
const events: { [Type in GameEvent["type"]]: Extract<GameEvent, { type: Type }> } = {
  played: { type: "played", camper: "blue", slot: 0, card: 0, target: 0 },
  pitch: { type: "pitch", pitch: 0, owner: "blue", strength: 0, cause: "settled" },
  glass: { type: "glass", camper: "blue", level: 0, cause: "poured" },
  special: { type: "special", camper: "blue", special: "storm" },
  drew: { type: "drew", camper: "blue", slot: 0, card: 0 },
  skipped: { type: "skipped", camper: "blue" },
  stakes: { type: "stakes", stakes: 0 },
  ended: { type: "ended", outcome: { winner: "blue", by: "closing" } },
};
const setup = { seed: 1, first: "blue", specials: { blue: "headache" } } as const;

test("missing data is a report, a call out of order a fault, and neither breaks the module", async () => {
  const bare = await newModule();
  expect(bare.call("loadContent", {})).toMatchObject({ ok: false, value: null });
  expect(() => bare.call("start", setup)).toThrow("no content is loaded");
  const camping = await readyModule();
  expect(() => camping.call("view", {})).toThrow("no game is started");
  expectShape(camping.call("loadContent", {}).value, {
    cards: [card],
    rules,
    limits: { pictureKilobytes: 0, pictureExtensions: [""] },
  });
  expectShape(camping.call("start", { ...setup, cards: [card] }).value, { cards: [card], rules, view });
});

test("a preview, a refused move, a refused start and a refused recording change nothing", async () => {
  const camping = await readyModule();
  camping.call("start", { ...setup, cards: [card] });
  const before = camping.call("recording", {});
  expect(camping.call("preview", { slot: 0, target: 4 })).toEqual({
    refusal: null,
    events: [{ type: "pitch", pitch: 4, owner: "blue", strength: 1, cause: "settled" }],
  });
  expect(camping.call("play", { slot: 0, target: "own-glass" }).refusal).toBe("defense-needs-pitch");
  expect(camping.call("play", { slot: 0, target: 29 })).toMatchObject({
    refusal: "no-such-target",
    events: [],
  });
  expect(camping.call("start", { ...setup, cards: [{ ...card, value: 0 }] }).errors[0]?.path).toBe(
    "[0].value",
  );
  expect(camping.call("resume", { recording: before.slice(0, -9) }).ok).toBe(false);
  expect(camping.call("recording", {})).toBe(before);
});

test("every kind of event has its shape, and none tells what red drew", async () => {
  const camping = await readyModule();
  const cards: Card[] = [card, { ...card, category: "bibine", value: 10 }];
  camping.call("start", { ...setup, specials: { blue: "headache", red: "petanque" }, cards });
  const seen: GameEvent[] = [];
  for (let seed = 0; !camping.call("view", {}).outcome; seed++) {
    const move = camping.call("think", { bot: "aggressive", observation: camping.call("observe", {}), seed });
    seen.push(...camping.call("play", move).events);
  }
  for (const sample of Object.values(events))
    expect(Object.keys(seen.find(({ type }) => type === sample.type) ?? {})).toEqual(Object.keys(sample));
  for (const event of seen)
    if (event.type === "drew") expect(event.card === null).toBe(event.camper === "red");
});

test("a player's cards come back with their pictures, or with what is wrong", async () => {
  const camping = await readyModule();
  const named = (name: string, content: string) => ({ name, bytes: new TextEncoder().encode(content) });
  const file = named("cards.json", JSON.stringify({ ...card, picture: "bob" }));
  const picture = named("Bob.svg", '<svg xmlns="http://www.w3.org/2000/svg"></svg>');
  expect(camping.checkCards(file, [picture]).value).toEqual({
    cards: [{ ...card, picture: "bob.svg" }],
    pictures: { "bob.svg": { file: "Bob.svg", type: "image/svg+xml" } },
  });
  expect(camping.checkCards(file, []).errors).toMatchObject([{ file: "cards.json", path: "picture" }]);
});

interface NativeGame {
  seed: number;
  first: Camper;
  specials: Record<Camper, Special>;
  hash: string;
}

const pairings: Record<Camper, Bot>[] = [
  { blue: "search", red: "aggressive" },
  { blue: "easy", red: "random" },
];
for (const bots of pairings) {
  test(`${bots.blue} and ${bots.red} play the very same game natively and in WebAssembly`, async () => {
    const file = test.info().outputPath("game.json");
    const players = `${bots.blue},${bots.red}`;
    execFileSync("build/bin/recre", [
      "camping",
      "match",
      "--players",
      players,
      "--games",
      "1",
      "--seed",
      "3",
      "--record",
      file,
    ]);
    const recording = readFileSync(file, "utf8");
    const { seed, first, specials, hash }: NativeGame = JSON.parse(recording);

    const [camping, worker] = [await readyModule(), await newModule()];
    let now = camping.call("start", { seed, first, specials }).value?.view;
    for (let moves = 0; now && !now.outcome; moves++) {
      const question = {
        bot: bots[now.toMove],
        observation: camping.call("observe", {}),
        seed: seed + moves,
      };
      now = camping.call("play", worker.call("think", question)).view;
    }
    expect(camping.call("hash", {})).toBe(hash);
    expect(camping.call("recording", {})).toBe(recording);
    expect(worker.call("resume", { recording }).value?.view).toEqual(now);
  });
}
