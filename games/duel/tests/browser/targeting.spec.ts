// The steps from a card in hand to a decision, and what each side is told. In Node, on the module alone.
import { expect, test } from "@playwright/test";
import { Bout } from "games/duel/tests/browser/node_module";
import type { Cell } from "games/duel/web/module/types";

const [rubis, myrtille] = [0, 1];
const southOf = ([x, y]: Cell): Cell => [x, y + 1];
const northOf = ([x, y]: Cell): Cell => [x, y - 1];

test("a trap asks for its cell, its threshold and its discards, and steps back through each", async () => {
  const bout = await Bout.begin(["blast-rune", "mend", "magic-missile"]);
  const { duel } = bout;
  const aim = () => {
    bout.take("blast-rune");
    bout.choose([0, 3]);
    duel.call("setThreshold", { threshold: 4 });
    bout.take("mend");
  };
  const before = duel.call("hash", {});
  aim();
  const steps = [bout.command.step];
  while (duel.call("stepBack", {})) steps.push(bout.command.step);
  expect(steps).toMatchObject([
    { kind: "discard", left: 1 },
    { kind: "discard", left: 2 },
    { kind: "threshold" },
    { kind: "target" },
    { kind: "none" },
  ]);
  expect(duel.call("hash", {})).toBe(before);

  aim();
  bout.take("magic-missile");
  duel.call("skip", {});
  expect(bout.command.hand.map(({ card }) => card)).toEqual(["ward"]);
  expect(bout.read([0, 3]).traps).toMatchObject([{ threshold: 4 }]);
  bout.pass();
  expect(bout.read([0, 3]).traps).toMatchObject([{ card: "blast-rune", threshold: null }]);
});

test("a threshold that the hand cannot pay is refused", async () => {
  const bout = await Bout.begin(["blast-rune", "blast-rune", "mend"]);
  bout.layTrap("blast-rune", [0, 2]);
  bout.pass();
  bout.pass();
  for (const card of ["ward", "ward"]) {
    bout.take(card);
    bout.choose(bout.cellOf(rubis));
  }
  bout.take("blast-rune");
  bout.choose([0, 3]);
  expect(bout.duel.call("setThreshold", { threshold: 4 })).toBe("bad-discards");
  expect(bout.command.step).toMatchObject({
    options: [{ refusal: null }, { refusal: null }, { refusal: "bad-discards" }],
  });
});

test("a card with two targets is played only at the second", async () => {
  const bout = await Bout.begin(["moon-gate", "ward", "ward"]);
  bout.take("moon-gate");
  expect(bout.read(bout.cellOf(rubis)).click).toMatchObject({ action: "aim", cost: 1 });
  bout.choose(bout.cellOf(rubis));
  expect([bout.command.step, bout.points]).toEqual([{ kind: "target", index: 1, count: 2 }, 2]);
  bout.choose([0, 3]);
  expect([bout.cellOf(rubis), bout.points]).toEqual([[0, 3], 1]);
});

test("a visible trap next door is removed for 2 points, or rolled for at 1", async () => {
  for (const [kind, left, hasDie] of [
    ["disarm", 1, false],
    ["gamble", 2, true],
  ] as const) {
    const bout = await Bout.begin(["blast-rune", "ward", "ward"]);
    expect(bout.command.deeds).toHaveLength(1);
    const trap = southOf(bout.cellOf(myrtille));
    bout.layTrap("blast-rune", trap);
    bout.pass();
    expect(bout.duel.call("take", { kind })).toBeNull();
    expect(bout.command.offered).toEqual([trap]);
    bout.choose(trap);
    expect([bout.points, bout.read(trap).traps]).toEqual([left, []]);
    expect(bout.duel.call("log", {}).some((entry) => entry.kind === "die")).toBe(hasDie);
  }
});

test("a familiar is activated like a sorcerer, and strikes", async () => {
  const bout = await Bout.begin(["call-wolf", "ward", "ward"]);
  const den = southOf(bout.cellOf(myrtille));
  bout.take("call-wolf");
  bout.choose(den);
  bout.pass();
  bout.pass();
  bout.choose(den);
  expect(bout.command).toMatchObject({
    hand: [],
    deeds: [{ kind: "walk" }, { kind: "strike", refusal: null }],
  });
  bout.duel.call("take", { kind: "strike" });
  bout.choose(bout.cellOf(myrtille));
  expect(bout.round.pieces[myrtille]?.life).toBeLessThan(9);
  expect(bout.duel.call("take", { kind: "strike" })).toBe("already-struck");
});

test("a hidden trap changes nothing that the other side is told, and no walk can probe for it", async () => {
  const toldTo = async (trapAt: (foe: Cell) => Cell) => {
    const bout = await Bout.begin(["sticky-rune", "ward", "ward"]);
    const ahead = southOf(bout.cellOf(myrtille));
    bout.layTrap("sticky-rune", trapAt(bout.cellOf(myrtille)));
    bout.pass();
    bout.duel.call("take", { kind: "walk" });
    const told = [bout.table, bout.read(ahead), bout.duel.call("log", {})];
    bout.choose(ahead);
    return { told, canTakeBack: bout.table.canTakeBack };
  };
  const onTheWay = await toldTo(southOf);
  const aside = await toldTo(() => [0, 4]);
  expect(onTheWay.told).toEqual(aside.told);
  expect([onTheWay.canTakeBack, aside.canTakeBack]).toEqual([false, false]);
});

test("a walk taken back gives its point back and leaves the log, even after a resume", async () => {
  const bout = await Bout.begin(["ward", "ward", "ward"]);
  const { duel } = bout;
  const start = bout.cellOf(rubis);
  const log = duel.call("log", {});
  duel.call("take", { kind: "walk" });
  bout.choose(northOf(start));
  const walked = duel.call("log", {});
  duel.call("resume", { recording: duel.call("recording", {}), bot: null });
  duel.call("liftCurtain", {});
  expect(duel.call("log", {})).toEqual(walked);
  expect(duel.call("takeBack", {})).toBeNull();
  expect([bout.cellOf(rubis), bout.points, duel.call("log", {})]).toEqual([start, 2, log]);
  expect(duel.call("takeBack", {})).toBe("no-walk-to-take-back");
});

test("a site counts for the ritual only once the show has put the piece on it", async () => {
  const bout = await Bout.begin(["blink", "ward", "ward"]);
  bout.take("blink");
  const rune = bout.command.offered.find((cell) => bout.read(cell).site === "rune") ?? [0, 0];
  bout.duel.call("choose", { cell: rune });
  expect(bout.round.camps.rubis.sitesHeld).toBe(0);
  bout.duel.call("skip", {});
  expect(bout.round.camps.rubis.sitesHeld).toBe(1);
});

test("while the end of a turn is shown, nobody can act for the next side", async () => {
  const bout = await Bout.begin(["ward", "ward", "ward"]);
  bout.duel.call("endTurn", {});
  expect([bout.duel.call("endTurn", {}), bout.take("ward")]).toEqual(["not-your-turn", "not-your-turn"]);
  bout.duel.call("skip", {});
  expect(bout.table).toMatchObject({ phase: "curtain", viewer: null, round: null, command: null });
  expect([bout.duel.call("endTurn", {}), bout.duel.call("log", {})]).toEqual(["not-your-turn", []]);
});
