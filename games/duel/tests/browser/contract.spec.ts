// Holds the module to the wrapper's types, in Node. Each sample below is checked by the compiler against its
// type, and here against the module.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Bout, loadContent, newModule } from "games/duel/tests/browser/node_module";
import { bots, type Cell, type Piece, styles } from "games/duel/web/module/types";
import { expectShape } from "web/tests/shapes";

const text = { fr: "", en: "" };
const term = { name: text, rule: text };
const bounds = { min: 0, max: 0, usual: 0 };
const camp = { points: 0, reserve: 0, sites: 0, sitesHeld: 0 };
const cell: Cell = [0, 0];
const piece: Piece = {
  id: 0,
  side: "rubis",
  figure: "",
  form: null,
  isSorcerer: true,
  at: cell,
  life: 0,
  maxLife: 0,
  stride: 0,
  defence: 0,
  secrets: 0,
  reaction: null,
  statuses: [],
};
const usual = { teamSize: 4, boardSize: 8, isDrafted: false, seed: 1, bot: null };

test("missing data is a report, a call out of order a fault, and neither breaks the module", async () => {
  const duel = await newModule();
  expect(duel.call("loadContent", {})).toMatchObject({ ok: false, value: null });
  expect(() => duel.call("begin", usual)).toThrow("no content is loaded");
  expect(loadContent(duel)).toMatchObject({ ok: true, advice: [] });
  expect(duel.call("table", {})).toBeNull();
  expect(() => duel.call("endTurn", {})).toThrow("no match has begun");
  expect(duel.call("begin", { ...usual, boardSize: 15 })).toBe("board-size");
  expect(duel.call("checkSizes", { teamSize: 11, boardSize: 8 })).toBe("team-size");
  expect(duel.call("resume", { recording: "{", bot: null }).ok).toBe(false);
  expect(duel.call("begin", usual)).toBeNull();
  expect(() => duel.call("choose", { cell: [8, 0] })).toThrow("off the board");
  expect(duel.call("portrait", { figure: "witch", side: "rubis", size: 64, isBust: true })).toBeNull();
  const weather = { heading: 0, wind: 0, gusts: 0, rain: 0, fog: 0 };
  for (const style of styles)
    expect(
      duel.call("setLook", { style, weather, isEconomy: true, isMotionReduced: true, speed: 1 }),
    ).toBeNull();
});

test("the content has the shape of its type, and nothing in it is left unworded", async () => {
  const duel = await newModule();
  loadContent(duel);
  const { glossary, cards, figures, ...numbers } = duel.call("content", {});
  expectShape(numbers, {
    sorcerers: [""],
    teamSize: bounds,
    boardSize: bounds,
    turns: 0,
    maxPoints: 0,
    roundsToWin: 0,
  });
  expectShape(
    cards.find(({ family }) => family === "trap"),
    {
      id: "",
      name: text,
      family: "trap",
      cost: 0,
      keyPhrase: text,
      target: text,
      rule: text,
      footnotes: [text],
    },
  );
  expectShape(figures[0], {
    id: "",
    name: text,
    title: text,
    advice: text,
    life: 0,
    stride: 0,
    talent: term,
    blow: null,
    deck: [{ card: "", copies: 0, isStarting: true }],
  });
  expectShape([glossary.statuses.muted, glossary.terrains.chasm], [term]);
  expect(JSON.stringify([glossary, cards, figures])).not.toMatch(
    /\{\w+\}|"(fr|en)":"(refusal|status|terrain)-/,
  );
});

test("the table, a reading, the cues and the log have the shapes of their types", async () => {
  const bout = await Bout.begin(["magic-missile", "ward", "ward"]);
  const { duel } = bout;
  bout.take("magic-missile");
  expectShape(bout.table, {
    setup: { teamSize: 0, boardSize: 0, isDrafted: false, seed: 0 },
    bot: null,
    phase: "play",
    viewer: "rubis",
    decider: "rubis",
    isComputerToDecide: false,
    moves: 0,
    roundNumber: 0,
    ends: [],
    winner: null,
    draft: null,
    round: { turn: 0, active: "rubis", pieces: [piece], camps: { rubis: camp, myrtille: camp } },
    command: {
      piece: 0,
      hand: [{ card: "", refusal: null, isDiscarded: false }],
      deeds: [{ kind: "walk", cost: 0, refusal: null }],
      tool: { kind: "card", slot: 0 },
      step: { kind: "target", index: 0, count: 0 },
      offered: [cell],
    },
    canTakeBack: false,
    logLength: 0,
  });
  expectShape(bout.read(bout.cellOf(1)), {
    cell,
    coordinate: "",
    piece,
    terrain: null,
    isRaised: false,
    site: bout.read(bout.cellOf(1)).site,
    traps: [],
    omens: [],
    click: {
      action: "cast",
      cost: 0,
      refusal: null,
      trapsMet: 0,
      lives: [{ piece: 0, change: 0, falls: false }],
      wins: false,
    },
  });

  duel.call("choose", { cell: bout.cellOf(1) });
  for (let step = 0; step < 100 && bout.table.phase === "watch"; step++) duel.frame(0.1, false);
  const actor = { piece: 0, figure: "", side: "rubis" } as const;
  expect(duel.glance().heads.size).toBe(2);
  const cues = duel.call("takeCues", {});
  expectShape(cues[0], {
    moment: "card-flies",
    entry: { kind: "cast", side: "rubis", actor, card: "", occasion: "played", at: "" },
    pixel: [0, 0],
    seconds: 0,
    sound: "",
    pan: 0,
  });
  expect(cues[0]?.moment).toBe("card-flies");
  const log = duel.call("log", {});
  expect(log.map(({ kind }) => kind)).toEqual(["turn", "cast", "hurt"]);
  expectShape(log[2], { kind: "hurt", actor, lifeLost: 0, blocked: 0, harm: "spell" });
});

test("each bot thinks in another instance, and the match replays natively to the same hash", async () => {
  const [duel, worker] = await Promise.all([newModule(), newModule()]);
  loadContent(duel);
  for (const bot of bots) {
    duel.call("begin", { teamSize: 2, boardSize: 6, isDrafted: true, seed: 7, bot });
    const free = duel.call("content", {}).sorcerers;
    const lastRound = bot === "greedy" ? 3 : 1;
    for (
      let table = duel.call("table", {});
      table && table.phase !== "match-over";
      table = duel.call("table", {})
    ) {
      if (table.draft && table.isComputerToDecide) expect(duel.call("recruitForComputer", {})).toBeNull();
      else if (table.draft) duel.call("recruit", { sorcerer: free.pop() ?? "" });
      else if (table.isComputerToDecide) {
        worker.call("think", duel.call("question", {}), duel.bytes());
        expect(duel.call("obey", {}, worker.bytes())).toBeNull();
      } else if (table.phase === "play") duel.call("endTurn", {});
      else if (table.phase === "round-over" && table.roundNumber === lastRound) break;
      else if (table.phase === "round-over") duel.call("nextRound", {});
      duel.call("skip", {});
    }
    const file = test.info().outputPath(`${bot}.json`);
    writeFileSync(file, duel.call("recording", {}));
    const native = JSON.parse(
      execFileSync("build/bin/recre", ["duel", "replay", file, "--json"], { encoding: "utf8" }),
    );
    expect(native).toMatchObject({ hash: duel.call("hash", {}), moves: duel.call("table", {})?.moves });
    expect(native.moves).toBeGreaterThan(8);
  }
});
