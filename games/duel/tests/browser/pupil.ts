// Plays the guided duel as a newcomer would: by pressing wherever the guide points.
import { expect } from "@playwright/test";
import type { DuelPage } from "games/duel/tests/browser/duel_page";

/** Runs in the page. The tutor waits for its remarks to be read, even in the other side's turn. */
function waitForPupil() {
  const { app, tick } = duelPage;
  for (let step = 0; step < 1000; step++) {
    tick(0.25, false);
    const table = app.play.table.value;
    if (!table || table.phase === "match-over") return "over";
    const { kind } = app.tutor.momentOf(table);
    if (kind !== "watch") return kind;
  }
  throw new Error("The guide never asks for anything");
}

/** Does the next thing that is asked, and gives the heading that asked for it. Null once the lesson is over. */
export async function followGuide(game: DuelPage): Promise<string | null> {
  const { page } = game;
  const moment = await page.evaluate(waitForPupil);
  if (moment === "over") return null;
  const [heading = "", speech] = await page.locator(".guide h2, .guide-words p").allInnerTexts();
  expect(heading && speech).toBeTruthy();
  if (moment !== "task") {
    await game.press(/^(Continuer|Continue)$/);
    return heading;
  }
  const spot = await page.waitForFunction(() => {
    const beacon = document.querySelector(".beacon:not([hidden])")?.getBoundingClientRect();
    return beacon && { x: beacon.x, y: beacon.y, under: document.elementFromPoint(beacon.x, beacon.y)?.id };
  });
  const { x = 0, y = 0, under } = (await spot.jsonValue()) ?? {};
  const asked = await page.locator(".gesture").innerText();
  if (game.hand === "mouse") await page.mouse.click(x, y);
  else await page.touchscreen.tap(x, y);
  // On the board, a finger's first tap only reads the cell.
  const isOnlyRead =
    game.hand === "finger" && under === "forest" && (await page.getByText(asked).count()) > 0;
  if (isOnlyRead) await page.touchscreen.tap(x, y);
  expect(await page.locator(".complaint").count(), asked).toBe(0);
  return heading;
}

/** The headings that it went through. */
export async function finishLesson(game: DuelPage): Promise<Set<string>> {
  const headings = new Set<string>();
  for (let click = 0; click < 60; click++) {
    const heading = await followGuide(game);
    if (heading === null) return headings;
    headings.add(heading);
  }
  throw new Error(`The lesson is stuck at "${[...headings].at(-1)}"`);
}
