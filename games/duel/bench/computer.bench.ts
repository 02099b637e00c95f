// How long the computer's whole turn takes in the page's worker, and how much memory it needs there.
import { chromium } from "@playwright/test";
import { takeClock } from "games/duel/tests/browser/duel_page";
import type { Cell, Table, Tool } from "games/duel/web/module/types";
import { chromiumOptions } from "web/build/chromium";
import { report } from "../../../scripts/bench/measure";

const sizes = [
  { teamSize: 4, boardSize: 8 },
  { teamSize: 10, boardSize: 14 },
];
const seeds = [1, 2, 3];

/** Runs in the page: `search` plays a round against someone who attacks when it can, and else comes closer. Its first turn includes the worker's start. */
async function playRound(setup: { teamSize: number; boardSize: number; seed: number }) {
  const { duel, app } = duelPage;
  duel.call("begin", { ...setup, isDrafted: false, bot: "search" });
  const turnSeconds = new Map<number, number>();
  let heapBytes = 0;
  const attempt = (tool: Tool, worth: (cell: Cell) => number) => {
    if (duel.call("take", tool)) return false;
    const offered = duel.call("table", {})?.command?.offered ?? [];
    const [cell] = offered.sort((first, second) => worth(second) - worth(first));
    const moves = duel.call("table", {})?.moves;
    if (cell) duel.call("choose", { cell });
    duel.call("putDown", {});
    return duel.call("table", {})?.moves !== moves;
  };
  const act = ({ command, round }: Table) => {
    const foes = round?.pieces.filter(({ side, life }) => side === "myrtille" && life > 0) ?? [];
    const nearness = ([x, y]: Cell) => -Math.min(...foes.map(({ at }) => Math.hypot(at[0] - x, at[1] - y)));
    const hasAttacked = command?.hand.some(
      ({ card }, slot) =>
        app.grimoire.card(card).family === "attack" && attempt({ kind: "card", slot }, nearness),
    );
    if (!hasAttacked && !attempt({ kind: "walk" }, nearness)) duel.call("endTurn", {});
    duel.call("activateNext", {});
  };
  for (
    let table = duel.call("table", {});
    table?.round && table.ends.length === 0;
    table = duel.call("table", {})
  ) {
    if (table.isComputerToDecide) {
      const start = performance.now();
      const thought = await app.computer.think();
      const { turn } = table.round;
      turnSeconds.set(turn, (turnSeconds.get(turn) ?? 0) + (performance.now() - start) / 1000);
      heapBytes = Math.max(heapBytes, thought.heapBytes);
      duel.call("obey", {}, thought.decision);
    } else {
      act(table);
    }
    duel.call("skip", {});
  }
  return { seconds: Math.max(...turnSeconds.values()), heapBytes };
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  let hasLeftWorker = false;
  page.on("console", (message) => {
    hasLeftWorker ||= message.text().includes("thinks in the page");
  });
  await page.addInitScript("globalThis.__name = (named) => named");
  await page.addInitScript(takeClock);
  await page.goto(`${process.env.RECRE_URL}duel/`);
  await page.waitForFunction(() => "duelPage" in globalThis);
  for (const size of sizes) {
    const rounds = [];
    for (const seed of seeds) rounds.push(await page.evaluate(playRound, { ...size, seed }));
    if (hasLeftWorker) throw new Error("The computer thought in the page, not in its worker");
    const where = `search, ${size.teamSize} a side on ${size.boardSize}×${size.boardSize}`;
    report({
      measure: `The computer's longest turn in the worker (${where})`,
      value: Math.max(...rounds.map(({ seconds }) => seconds)),
      unit: "s",
      atMost: 2,
    });
    report({
      measure: `The worker's WebAssembly heap (${where})`,
      value: Math.max(...rounds.map(({ heapBytes }) => heapBytes)) / 2 ** 20,
      unit: "MB",
      atMost: 128,
    });
  }
} finally {
  await browser.close();
}
