// What someone who has read nothing tries first.
import type { Locator } from "@playwright/test";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import type { Cell, Pixel } from "games/duel/web/module/types";
import { expect, screens, test } from "web/tests/fixtures";

const ahead = ([x, y]: Cell): Cell => [x, y - 2];

async function covers(what: Locator, [x, y]: Pixel): Promise<boolean> {
  const box = await what.boundingBox();
  if (!box) throw new Error("It is not shown");
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

test("the guided duel is put forward until a duel has been played, whose first turn says how to win", async ({
  page,
}) => {
  const game = await new DuelPage(page).open();
  await expect(page.locator(".title .primary")).toHaveText("Premier duel guidé");
  await game.press("Premier duel guidé");
  await page.evaluate(() => duelPage.app.leave());
  await expect(page.locator(".title .primary")).toHaveText("Nouveau duel");
  await game.quickStart();
  await expect(page.locator(".goal")).toContainText("après 10 tours");
  await game.press(/^Fin du tour/);
  await game.settle();
  await expect(page.locator(".goal")).toBeHidden();
});

test("the first opponent is the gentlest, and the buttons of its turn say what they do", async ({ page }) => {
  const game = await new DuelPage(page).open();
  await game.quickStart();
  expect((await game.table()).bot).toBe("random");
  await game.press(/^Fin du tour/);
  await expect(page.locator(".prompt-buttons button")).toHaveText(["Accélérer", "Passer"]);
});

test("with empty hands, a free cell offers the walk and a foe shows its cards, and neither costs anything", async ({
  page,
}) => {
  const game = await new DuelPage(page).open();
  await game.quickStart();
  const [foe] = await game.pieces("myrtille");
  if (!foe) throw new Error("There is no foe");
  const before = await game.hash();
  await game.touch(foe.at);
  const calling = await page.evaluate((id) => duelPage.app.grimoire.figureName(id), foe.figure);
  await expect(page.locator("dialog .epithet")).toHaveText(calling);
  await game.press("Fermer");

  const goal = ahead((await game.active()).at);
  await game.touch(goal);
  expect((await game.command()).tool).toEqual({ kind: "walk" });
  expect(await game.hash()).toBe(before);
  await game.touch(goal);
  await game.settle();
  expect((await game.active()).at).toEqual(goal);
});

test("a card with no target shows its reach, until something else is refused", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const game = await new DuelPage(page).open();
  await game.quickStart();
  const bare = await game.picture();
  const slot = (await game.command()).hand.findIndex(({ refusal }) => refusal === "no-target");
  await page.keyboard.press(`Digit${slot + 1}`);
  expect((await game.picture()) === bare).toBe(false);
  await page.keyboard.press("Digit9");
  expect((await game.picture()) === bare).toBe(true);
});

test("neither a card's sheet nor the turn's banner hides a sorcerer", async ({ page }) => {
  const game = await new DuelPage(page).open();
  await game.quickStart();
  const pieces = [...(await game.pieces("rubis")), ...(await game.pieces("myrtille"))];
  const pixels = await Promise.all(pieces.map(({ at }) => game.pixelOf(at)));
  await game.card(1).hover();
  for (const pixel of pixels) expect(await covers(page.getByRole("tooltip"), pixel)).toBe(false);
  await game.press(/^Fin du tour/);
  await game.tick(0.25);
  await game.tick(0.25);
  for (const pixel of pixels) expect(await covers(page.locator(".turn-banner"), pixel)).toBe(false);
});

test.describe("on a phone", () => {
  test.use(screens.phone);

  test("the largest board comes closer under the finger that aims, and goes back after the move", async ({
    page,
  }) => {
    const game = await new DuelPage(page, "finger").open({ boardSize: 14 });
    await game.quickStart();
    const cellSize = () => page.evaluate(() => duelPage.duel.glance().cellSize);
    const [far, goal] = [await cellSize(), ahead((await game.active()).at)];
    const finger = await game.pixelOf(goal);
    await page.touchscreen.tap(...finger);
    expect(await cellSize()).toBeGreaterThan(1.5 * far);
    await page.touchscreen.tap(...finger);
    await game.settle();
    expect((await game.active()).at).toEqual(goal);
    expect(await cellSize()).toBe(far);
  });
});
