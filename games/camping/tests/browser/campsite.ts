// What the page's tests share: a way in, the hands that play, and games set up in Node.
import type { Page } from "@playwright/test";
import { readyModule } from "games/camping/tests/browser/node_module";
import type { Camping } from "games/camping/web/module/camping";
import type { Bot, Card, Move, Setup, Target, View } from "games/camping/web/module/types";
import type { Rehearsal } from "games/camping/web/rehearsal";

export const savedGameKey = "recre.camping.saved-game";

const slotSelector = (slot: number) => `[data-place=slot-${slot}]`;
const targetSelector = (target: Target) => `[data-target="${target}"]`;
export const slotAt = (page: Page, slot: number) => page.locator(slotSelector(slot));
export const targetAt = (page: Page, target: Target) => page.locator(targetSelector(target));

/** Waits until the person may play, or the game is over. */
export const settled = (page: Page) =>
  page.waitForFunction(() => document.querySelector(".table:not([data-phase=showing])"));

export async function rehearse(page: Page, rehearsal: Rehearsal = { pace: 0, seed: 1 }): Promise<void> {
  await page.addInitScript(`globalThis.campingRehearsal = ${JSON.stringify(rehearsal)}`);
}

/** Leaves values of format 1 in the browser, as an earlier visit would have. A reload does not undo play. */
export async function keep(page: Page, values: Record<string, unknown>): Promise<void> {
  const texts = Object.entries(values).map(([key, data]) => [key, JSON.stringify({ format: 1, data })]);
  await page.addInitScript(`for (const [key, text] of ${JSON.stringify(texts)}) localStorage[key] ??= text`);
}

export const aCard = (category: Card["category"], value: number): Card => ({
  title: `${category} ${value}`,
  category,
  picture: "tent",
  text: "Pour l’essai.",
  value,
});

export function moveOf(camping: Camping, bot: Bot = "aggressive", seed = 1): Move {
  return camping.call("think", { bot, observation: camping.call("observe", {}), seed });
}

/** Two bots play, from seed to seed, until blue is to move in a position that `isWanted`. */
export async function gameWhere(
  isWanted: (view: View, camping: Camping) => boolean,
  setup: Partial<Setup> = {},
): Promise<Camping> {
  const camping = await readyModule();
  for (let seed = 1; seed <= 50; seed++) {
    camping.call("start", { seed, specials: { blue: "storm" }, ...setup });
    for (
      let view = camping.call("view", {});
      !view.outcome;
      view = camping.call("play", moveOf(camping)).view
    )
      if (view.toMove === "blue" && isWanted(view, camping)) return camping;
  }
  throw new Error("No game reaches that position");
}

/** Opens the page on this game. */
export async function sitAt(page: Page, camping: Camping, opponent = "aggressive"): Promise<void> {
  const recording = camping.call("recording", {});
  await keep(page, { [savedGameKey]: { recording, opponent, seed: 1, builtInCards: 1000 } });
  await page.goto("camping/#partie");
  await settled(page);
}

/** Brings `camping` to where the page's saved game is. */
export async function catchUp(page: Page, camping: Camping): Promise<View> {
  const saved = await page.evaluate((key) => localStorage[key], savedGameKey);
  const table = camping.call("resume", { recording: JSON.parse(saved).data.recording }).value;
  if (!table) throw new Error("The saved game is refused");
  return table.view;
}

/** Of a card of the hand, then of its target. */
export function endsOf(page: Page, { slot, target }: Move): Promise<{ x: number; y: number }[]> {
  return page.evaluate(
    (selectors) =>
      selectors.map((selector) => {
        const box = document.querySelector(selector)?.getBoundingClientRect();
        if (!box) throw new Error(`${selector} is not on screen`);
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }),
    [slotSelector(slot), targetSelector(target)],
  );
}

/** With the mouse, and without letting go. */
export async function carry(page: Page, move: Move): Promise<void> {
  for (const [index, { x, y }] of (await endsOf(page, move)).entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
}

export async function drag(page: Page, move: Move): Promise<void> {
  await carry(page, move);
  await page.mouse.up();
}

export const litTargets = (page: Page) =>
  page
    .locator(".is-lit")
    .evaluateAll((lit) => lit.map((target) => target.getAttribute("data-target")).sort());
