// Holds the module to the wrapper's types. It runs in Node, where there is neither DOM nor GL.
// Each sample below is checked by the compiler against its type, and here against the module.

import { expect, test } from "@playwright/test";
import { meadow } from "games/gardiens/tests/browser/levels";
import { readData, simulate } from "games/gardiens/tests/browser/native";
import { type Calls, contentFiles, Gardiens } from "games/gardiens/web/module/gardiens";
import { soundFiles } from "games/gardiens/web/module/sound_types";
import type {
  Decision,
  GuardianSheet,
  Level,
  MonsterSheet,
  Power,
  Profile,
} from "games/gardiens/web/module/types";
import { startBuiltModule } from "web/build/built_module";
import { expectShape } from "web/tests/shapes";

const encode = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

async function newModule(): Promise<Gardiens> {
  const gardiens = new Gardiens(await startBuiltModule("gardiens"));
  for (const path of contentFiles) gardiens.putFile(path, readData(path));
  return gardiens;
}

const text = { fr: "", en: "" };
const at = { x: 0, y: 0 };
const report = { ok: true, errors: [], advice: [] };
const profile: Profile = { names: [text], role: text, description: text, tip: text };
const power: Power = { refusal: { code: "recharging", amount: 0 }, charge: 0, lockedUntil: null };
const guardian: GuardianSheet = {
  id: "",
  level: 1,
  price: 0,
  stats: [{ name: "range", value: 0 }],
  missesFlyers: false,
};
const monster: MonsterSheet = {
  id: "",
  life: 0,
  lifeGrade: "low",
  speedGrade: "low",
  bounty: 0,
  armour: 0,
  traits: ["carries-children"],
  children: { id: "", count: 0 },
};
const level: Level = {
  id: "",
  fingerprint: 0,
  name: text,
  description: text,
  era: "pixel",
  ambiance: "midi",
  difficulty: "facile",
  width: 0,
  height: 0,
  path: [at],
  pedestals: [at],
  bonusPedestals: [],
  ponds: [{ at, radius: 0 }],
  castle: at,
  waves: 0,
  guardians: [{ id: "", wave: 0 }],
  monsters: [""],
  hasHero: true,
  lessons: ["poser"],
  introduced: [""],
  rankedSeed: null,
  place: { world: 0, level: 0, endsWorld: false, next: "" },
};

const fullLevel = {
  ...meadow,
  id: "monde1-1",
  or: 300,
  heros: true,
  pouvoirs: true,
  etangs: [{ x: 5, y: 11.5, rayon: 1 }],
  didacticiel: { lecons: ["poser"], presenter: ["braise"] },
  vagues: [[{ type: "gigogne", nombre: 15, ecart: 0.2, delai: 0, force: 50 }], ...meadow.vagues],
};

let gardiens: Gardiens;
const decide = (...decision: Decision) => gardiens.call("decide", { decision });

test.beforeEach(async () => {
  gardiens = await newModule();
  expect(gardiens.call("loadContent", {}).errors).toEqual([]);
  gardiens.putFile("level.json", encode(fullLevel));
});

test("content, campaign and levels have their declared shapes", () => {
  const content = gardiens.call("loadContent", {}).value;
  expectShape(content?.characters.heros, profile);
  expectShape([content?.guardians, content?.monsters], [[""]]);
  expectShape(content?.blessings.feu, profile);

  const campaign = gardiens.call("campaign", { won: ["monde1-1"] });
  const world = { era: "pixel" as const, name: text, period: text, parade: [""] };
  expectShape(campaign, {
    worlds: [{ ...world, levels: [{ id: "", standing: "won" }] }],
    arenas: [""],
    extras: [""],
    ownLevels: [],
  });
  expect(campaign.worlds[0]?.levels.map(({ standing }) => standing)).toEqual([
    "won",
    "open",
    "locked",
    "locked",
  ]);

  expectShape(gardiens.checkLevel("level.json", encode(fullLevel)).value, level);
  const problem = { code: "", file: "", path: "", parameters: {} };
  expectShape(gardiens.checkLevel("missing.json", null), { ...report, errors: [problem], value: null });
});

test("a game's answers have their declared shapes, from its start to its loss", () => {
  expectShape(gardiens.call("start", { name: "level.json", seed: 1 }).value, level);
  expect(decide("construire", 0, "braise")).toBeNull();
  expect(decide("construire", 1, "prisme")).toEqual({ code: "not-arrived-yet", amount: 4 });
  expect(gardiens.call("takeNews", {})).toEqual([
    { type: "gold", amount: -70, at: meadow.socles[0], over: "guardian" },
  ]);
  expect(gardiens.call("takeNews", {})).toEqual([]);

  const offers = [{ ...guardian, refusal: null }];
  expectShape(gardiens.call("pedestals", {}), [
    { id: 0, at, rank: 0, guardian, offers, resale: 0, takeBack: 0 },
  ]);
  expectShape(gardiens.call("forecast", {}), {
    monsters: [{ monster, count: 0, strength: 0 }],
    holes: [],
    idleGold: { guardian: "", isUpgrade: false },
  });
  expectShape(gardiens.call("guardian", { id: "braise" }), guardian);
  expectShape(gardiens.call("monster", { id: "gigogne" }), monster);
  expect(gardiens.call("monster", { id: "braise" })).toBeNull();

  decide("lancerVague");
  expect(gardiens.call("takeNews", {})).toEqual([{ type: "wave-launched", wave: 1 }]);
  for (let frame = 0; frame < 20; frame++) gardiens.frame(0.25);
  decide("lancerGrandFroid");
  const [ready, locked] = [
    { ...power, refusal: null },
    { ...power, lockedUntil: 0 },
  ];
  expectShape(gardiens.call("status", {}), {
    revision: 0,
    phase: "fighting",
    wave: 0,
    wavesHeld: 0,
    gold: 0,
    kills: 0,
    monstersLeft: 0,
    lastPurchase: null,
    launch: { code: "wave-under-way", amount: 0 },
    sighted: [{ id: "", at }],
    powers: { meteor: ready, meteorsLeft: 0, meteorsPerWave: 0, frost: power },
    hero: { at, level: 0, life: 0, experience: 0, walk: ready, shockwave: locked, leap: locked },
    blessings: [],
    blessingsOffered: [],
  });

  for (let frame = 0; frame < 400; frame++) gardiens.frame(0.25);
  expectShape(gardiens.call("defeat", {}), { monster: "", life: 0, fullLife: 0, cause: "barely" });
  expectShape(gardiens.call("outcome", {}), { won: false, waves: 0, kills: 0, gold: 0, steps: 0, hash: "" });
  expect(gardiens.call("forecast", {})).toBeNull();
  expectShape(gardiens.call("frameStats", {}), { drawCalls: 0, triangles: 0, screenPasses: 0 });
  expect(gardiens.call("pick", { ...at, slack: 0 }), "without a canvas").toBeNull();
});

test("a watched recording ends as it did natively, at any speed", () => {
  const { recording, outcome } = simulate("monde1-2");
  gardiens.putFile("game.json", new TextEncoder().encode(recording));
  for (const speed of [1, 3]) {
    gardiens.call("watch", { name: "game.json" });
    gardiens.call("setSpeed", { speed });
    while (!gardiens.call("replayPosition", {}).hasEnded) gardiens.frame(0.1);
    expect(gardiens.call("outcome", {})).toEqual(outcome);
  }
});

test("a watched recording has a timeline, and can be entered at any step", () => {
  const { recording, outcome } = simulate("monde1-2");
  gardiens.putFile("game.json", new TextEncoder().encode(recording));
  const watched = gardiens.call("watch", { name: "game.json" }).value;
  const origin = { nickname: "", date: "", rules: 1, currentRules: 1, hasOtherNumbers: false };
  expect(watched).toEqual({ level: expect.objectContaining({ id: "monde1-2" }), ...origin });
  while (gardiens.call("windReplay", {}).share < 1);
  const checks: { pas: number; empreinte: string }[] = JSON.parse(recording).controles;
  const waveEnds = checks.map(({ pas }) => pas);
  const { timeline } = gardiens.call("windReplay", {});
  expect(timeline).toEqual({ stepsPerSecond: 60, waveEnds, outcome, divergedAt: null });
  for (const { pas, empreinte } of checks.reverse()) {
    gardiens.call("seek", { step: pas });
    expect(gardiens.call("outcome", {}).hash).toBe(empreinte);
  }
});

test("simulated players decide as they do natively", () => {
  const name = "levels/arene-pixel.json";
  gardiens.putFile(name, readData(name));
  for (const player of ["good", "expert", "misplaced"]) {
    const native = simulate("arene-pixel", { player }).outcome;
    expect(gardiens.call("simulate", { name, player, seeds: [1] }).value, player).toEqual([native]);
  }
});

test("pictures and answers stay whole when the heap grows", () => {
  const request = { era: "pixel", character: "braise", level: 3, side: 64 } as const;
  const before = gardiens.portrait(request);
  const heap = gardiens.heapBytes;
  gardiens.putFile("large", new Uint8Array(heap));
  expect(gardiens.heapBytes).toBeGreaterThan(heap);

  expect(before?.pixels.some((channel) => channel > 0)).toBe(true);
  expect(gardiens.portrait(request)).toEqual(before);
  expect(gardiens.parade(request).length).toBeGreaterThan(1);
  const emblemOf = (name: string) => gardiens.emblem({ era: "pixel", name, side: 64 });
  expect(emblemOf("meteore")).not.toEqual(emblemOf("froid"));
  expect(gardiens.portrait({ ...request, character: "nobody" })).toBeNull();
  expect(gardiens.portrait({ ...request, era: "voxel" }), "without a canvas").toBeNull();
});

test("sound's answers have their declared shapes, and a bar can be rendered again", () => {
  for (const path of [...soundFiles, "levels/monde1-3.json"]) gardiens.putFile(path, readData(path));
  const effects = [{ id: "", name: text, description: text, family: 0 }];
  const book = { families: [text], effects, hum: "", themeFadeSeconds: 0 };
  expectShape(gardiens.call("loadEffects", {}), { ...report, value: book });
  expectShape(gardiens.call("loadOrchestras", {}), { ...report, value: true });
  const hum = { gain: 0, pan: 0, rate: 0 };
  const cue = { ...hum, effect: "" };
  expectShape(gardiens.call("hum", { heat: 1 }), hum);
  expectShape(gardiens.call("falls", {}), [{ monster: "", cue }]);
  expectShape(gardiens.call("renderJingle", { era: "pixel", mood: "defeat" }), { frames: 0 });
  const mixed = gardiens.call("mixSituation", { era: "pixel", situation: "wave" });
  expectShape(mixed, { ...report, value: { seconds: 0, peak: 0 } });
  const { frames } = gardiens.call("renderEffect", { era: "voxel", effect: "clic" });
  expect(new Float32Array(gardiens.bytes().buffer)).toHaveLength(2 * frames);

  gardiens.call("start", { name: "level.json", seed: 1 });
  decide("lancerVague");
  const heard = gardiens.call("takeSound", {
    seconds: 0,
    asked: ["clic", "menu", "refus", "fiche", "lecon"],
  });
  expectShape(heard, { cues: [cue], mood: "wave", hum });
  expect(heard.cues.at(-1)?.effect).toBe("vague");
  expect(gardiens.call("takeSound", { seconds: 9, asked: [] }).cues).toEqual([]);
  expect(gardiens.call("takeNews", {}), "sound reads the events apart").toHaveLength(1);

  const { take } = gardiens.call("renderBar", { era: "voxel", mood: "calm", after: null, kept: [] });
  const [first, other, again] = (["wave", "boss", "wave"] as const).map((mood) => {
    gardiens.call("renderBar", { era: "voxel", mood, after: take, kept: [take] });
    return new Float32Array(gardiens.bytes().buffer).reduce((sum, sample) => sum + Math.abs(sample));
  });
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test("a call that is out of order or malformed throws, and the module lives on", () => {
  expect(() => gardiens.call("status", {})).toThrow("no game is started");
  expect(() => gardiens.call("dance" as keyof Calls, {})).toThrow("no such call");
  gardiens.call("start", { name: "level.json", seed: 1 });
  expect(() => decide("construire", 0, "nobody")).toThrow("decide");
  expect(decide("construire", 0, "braise")).toBeNull();
});

test("monsters are sighted along the map's edge too, the furthest along first", () => {
  const chemin = meadow.chemin.map(({ x }) => ({ x, y: 0.5 }));
  const vagues = [["gluant", "filou"].map((type) => ({ type, nombre: 1 }))];
  gardiens.putFile("edge.json", encode({ ...meadow, chemin, vagues }));
  gardiens.call("start", { name: "edge.json", seed: 1 });
  gardiens.call("setSpeed", { speed: 1 });
  decide("lancerVague");
  for (let frame = 0; frame < 40; frame++) gardiens.frame(0.1);
  expect(gardiens.call("status", {}).sighted.map(({ id }) => id)).toEqual(["filou", "gluant"]);
});
