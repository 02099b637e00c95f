// Holds the module to the wrapper's types, in Node and against a real host. Each sample below is checked by
// the compiler against its type, and here against the module.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import { Gouter } from "games/gouter/web/module/gouter";
import { actions, type Command, type Drawing } from "games/gouter/web/module/types";
import { startBuiltModule } from "web/build/built_module";
import { expectShape } from "web/tests/shapes";

async function newModule(): Promise<Gouter> {
  return new Gouter(await startBuiltModule("gouter"));
}

function loadContent(gouter: Gouter) {
  for (const path of gouter.call("contentFiles", {}))
    gouter.putFile(path, readFileSync(`games/gouter/data/${path}`));
  return gouter.call("loadContent", {});
}

const text = { fr: "", en: "" };
const bounds = { min: 0, max: 0 };
const greeting = { room: "a", token: "12345678", name: "Zoé", character: "le-chat", ownerKey: "" };

test("missing data is a report, a call out of order a fault, and neither breaks the module", async () => {
  const gouter = await newModule();
  expect(gouter.call("loadContent", {})).toMatchObject({ ok: false, value: null });
  expect(() => gouter.call("greet", greeting)).toThrow("no content is loaded");
  expectShape(loadContent(gouter).value, {
    characters: [{ id: "", name: text, attack: text, special: text, flaw: text }],
    seatColors: [[0]],
    limits: { nicknameLength: 0, roomNameLength: 0 },
  });
  expect(() => gouter.call("room", {})).toThrow("no room is joined");
  expect(gouter.glance()).toBeNull();
});

test("every kind of drawing comes as pixels, with no canvas", async () => {
  const gouter = await newModule();
  const drawings: Drawing[] = [
    { kind: "portrait", id: "le-chat", mood: "sorry", seat: null },
    { kind: "icon", id: "spoon" },
    { kind: "trophy", id: "pas-sa-faute" },
    { kind: "badge", seat: 7 },
  ];
  for (const { kind, ...subject } of drawings) {
    expect(gouter.call(kind, { ...subject, side: 32 })).toEqual({ width: 32, height: 32 });
    expect(gouter.bytes()).toHaveLength(32 * 32 * 4);
    expect(new Set(gouter.bytes()).size).toBeGreaterThan(10);
  }
  expect(() => gouter.call("badge", { seat: 8, side: 32 })).toThrow("out of range");
});

test("the greeting, each command and each press become one message", async () => {
  const gouter = await newModule();
  loadContent(gouter);
  gouter.call("greet", greeting);
  const commands: Command[] = [
    { do: "ready", ready: true, local: 0 },
    { do: "character", character: "le-chat", local: 1 },
    { do: "name", name: "Léa" },
    { do: "join", character: "le-chat" },
    { do: "leave", local: 1 },
    {
      do: "settings",
      rounds: 2,
      roundSeconds: 60,
      pauseSeconds: 5,
      players: 8,
      rotation: "some",
      maps: ["roule"],
      botLevel: "gentle",
    },
    { do: "remove", member: 3 },
    { do: "choose", map: "roule", character: "le-chat" },
    { do: "rematch", warmUp: true },
    { do: "hold", held: false },
  ];
  for (const command of commands) expect(gouter.call("command", command), command.do).toBe(true);
  for (const action of actions) gouter.call("press", { local: 0, held: [action], aim: 0 });
  expect(new Set(gouter.takeOutbox().map(String)).size).toBe(1 + commands.length + actions.length);
  expect(gouter.takeOutbox()).toEqual([]);
  expect(gouter.call("receive", {}, new Uint8Array([0xc1]))).toEqual({
    revision: 0,
    farewell: "bad-message",
    outbox: [],
  });
});

test.describe("in a room", () => {
  test.use(smallScreen);

  test("the room has the shape of its type, and a glance reads as it was written", async ({ page }) => {
    const game = await new PartyPage(page).open();
    await game.enter("Zoé");
    expectShape(await game.room(), {
      name: "",
      phase: "warm-up",
      secondsLeft: 0,
      round: 0,
      map: "",
      settings: {
        rounds: 0,
        roundSeconds: 0,
        pauseSeconds: 0,
        players: 0,
        rotation: "all",
        maps: [],
        botLevel: "gentle",
      },
      limits: { rounds: bounds, roundSeconds: bounds, pauseSeconds: bounds, players: bounds },
      members: [
        {
          ...{ id: 0, name: "", seat: 0, character: "", score: 0, roundScore: 0 },
          ...{ isBot: false, isReady: false, isAway: false, isOwner: true },
        },
      ],
      maps: [{ id: "", name: text, isInRotation: true }],
      catchUp: { chooser: null, leader: null, map: "", hasImposed: false, imposed: "" },
      awards: [],
      own: [0],
    });
    const glance = await page.waitForFunction(() => {
      const now = party.gouter.glance();
      return now?.fighters.length === 4 && now.fighters[0]?.overHead ? now : null;
    });
    const seen = await glance.jsonValue();
    expect(seen).toMatchObject({ secondsLeft: 0, isRush: false, holder: null });
    expect(seen?.fighters.map(({ seat }) => seat)).toEqual([0, 1, 2, 3]);
    const idle = {
      isOut: false,
      returnSeconds: 0,
      attackCharge: 100,
      specialCharge: 100,
      hasCandle: false,
      score: 0,
    };
    const [own] = seen?.fighters ?? [];
    expect(own).toMatchObject(idle);
    expect(own?.overHead?.[0]).toBeCloseTo(own?.centre[0] ?? Number.NaN, -2);
    expect(own?.overHead?.[1]).toBeLessThan(own?.centre[1] ?? Number.NaN);
  });
});
