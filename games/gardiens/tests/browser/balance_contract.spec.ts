// Holds the calls of verdicts, tuning and surveys to their types, and to the command line.
import { expect, test } from "@playwright/test";
import { measured, readData, simulate } from "games/gardiens/tests/browser/native";
import { newWorkshop } from "games/gardiens/tests/browser/workshop_module";
import type { Slice } from "games/gardiens/web/workshop/module/judging/calls";
import type { Ledger } from "games/gardiens/web/workshop/module/survey/calls";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import { expectShape } from "web/tests/shapes";

function finish<Result>(advance: () => Slice<Result>): Result {
  for (;;) {
    const { result } = advance();
    if (result) return result;
  }
}

const level = readData("levels/monde1-2.json");
const problem = { code: "", file: "", path: "" };

test("the module's verdict and tuning are the command line's", async () => {
  const workshop = await newWorkshop();
  expect(workshop.call("startVerdict", {}, bytesOf({})).ok).toBe(false);
  expect(() => workshop.call("advanceVerdict", {})).toThrow(/no verdict is started/);

  workshop.call("startVerdict", {}, level);
  const balance = finish(() => workshop.call("advanceVerdict", {}));
  expectShape(balance, {
    ...{ id: "", target: "facile", verdict: "easy", met: true, closest: 0 },
    players: [{ id: "good", wins: 0, waves: [0] }],
    beginners: [{ firstBuy: null, held: 0, trials: 0 }],
    advice: [{ ...problem, parameters: { cells: "" } }],
  });
  expect(measured("balance", "monde1-2")).toMatchObject({ levels: [balance] });
  expectShape(workshop.call("finalGuardians", { player: "good" }), [{ pedestal: 0, guardian: "", level: 0 }]);

  workshop.call("startTuning", { target: "normal" }, level);
  const tuning = finish(() => workshop.call("advanceTuning", {}));
  expectShape(tuning, {
    ...{ target: "normal", reached: true, before: "easy", obstacle: null, text: "" },
    confirmedOn: { seed: 0, games: 0 },
    changes: [{ ...problem, parameters: { from: "", to: "" } }],
  });
  expect(tuning).toMatchObject(measured<Record<string, unknown>>("tune", "monde1-2", "--target", "normal"));
});

test("a simulated game and its recording have the same ledger", async () => {
  const workshop = await newWorkshop();
  workshop.call("openSurvey", {}, level);
  const ledger = workshop.call("surveyPlayer", { player: "braise", withDefence: true });
  const gold = { spent: 0, goldAtLaunch: 0, bounties: 0, bonus: 0, harvest: 0 };
  expectShape<Ledger>(ledger, {
    ...{ ending: "won", wavesHeld: 0, isFaithful: true },
    waves: [{ ...gold, closest: 0, fall: 0, threat: 0, defence: 0, damage: { braise: 0 } }],
    departures: { late: 0, dropped: 0, replaced: 0 },
  });
  const { recording } = simulate("monde1-2", { player: "braise" });
  expect(workshop.call("keepGame", { id: "a" }, Buffer.from(recording.slice(1))).ok).toBe(false);
  workshop.call("keepGame", { id: "a" }, Buffer.from(recording));
  expect(workshop.call("surveyGame", { id: "a", asPlayed: false, withDefence: true })).toEqual(ledger);

  const rows = workshop.call("tryOnDummies", { guardian: "braise" });
  const monsters = [{ id: "", damage: 0, lifeShare: 0, hold: 0 }];
  expectShape(rows, [{ id: "", level: 0, price: 0, upgradeReturn: null, monsters }]);
  expect(measured<{ guardians: unknown[] }>("dummy").guardians.slice(0, 3)).toEqual(rows);
});
