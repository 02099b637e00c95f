import { DuelPage } from "games/duel/tests/browser/duel_page";
import { stackDecks } from "games/duel/tests/browser/stacked_decks";
import type { Cell, Pixel } from "games/duel/web/module/types";
import { expect, test } from "web/tests/fixtures";

const corner: Cell = [0, 0];

test("a draft, then two rounds to the end of the match, and a new deal", async ({ page }) => {
  await stackDecks(page, ["magic-missile", "magic-missile", "fireball"]);
  const game = await new DuelPage(page).open({ bot: "random" });
  await game.press("Nouveau duel");
  for (let step = 0; step < 3; step++) await game.press("Sorciers par camp : moins");
  await game.press("Recruter les équipes");
  await game.press("Sorcière");
  await game.press("Recruter");
  await game.settle();
  expect(await game.pieces("rubis")).toMatchObject([{ figure: "witch" }]);
  await expect(page.getByRole("log").locator("li").first(), "the first to pick plays second").toContainText(
    "Myrtille",
  );

  const playRound = async () => {
    for (let table = await game.table(); table.command; table = await game.table()) {
      const slot = table.command.hand.findIndex(({ card, refusal }) => card !== "ward" && !refusal);
      await game.press(slot < 0 ? /^Fin du tour/ : game.card(slot));
      if (slot >= 0) await game.touch(await game.firstOffered());
      await game.settle();
    }
  };
  await playRound();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/remporte la manche/);
  while ((await game.table()).phase === "round-over") {
    await game.press("Manche suivante");
    await game.settle();
    await playRound();
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/remporte le duel/);
  const { setup } = await game.table();
  await game.press("Rejouer");
  await expect(game.button("Recruter")).toBeVisible();
  expect((await game.table()).setup.seed).not.toBe(setup.seed);
});

test("a card costs nothing until its target is clicked, and a refused click keeps it", async ({ page }) => {
  await stackDecks(page, ["magic-missile", "ward", "blast-rune"]);
  const game = await new DuelPage(page).open({ teamSize: 2 });
  await game.quickStart();
  const [foe] = await game.pieces("myrtille");
  const [, ally] = await game.pieces("rubis");
  if (!foe || !ally) throw new Error("A team is short");
  await game.touch(ally.at);
  expect((await game.active()).id).toBe(ally.id);

  await game.card(2).hover();
  await expect(page.getByRole("tooltip").locator("small").first(), "the traps' footnote").toContainText(
    "coin",
  );
  await page.locator('[data-slot="0"] .slot-info').click();
  await expect(page.getByRole("note")).toContainText("dégâts");
  expect((await game.command()).tool, "the i button does not play").toBeNull();
  await page.locator('[data-slot="0"] .slot-info').click();

  await game.press(game.card(0));
  await game.touch([0, 3]);
  await expect(page.locator(".complaint")).toBeVisible();
  await expect(game.card(0)).toHaveAttribute("aria-pressed", "true");
  expect(await game.points()).toBe(2);
  await page.mouse.click(...(await game.pixelOf(corner)), { button: "right" });
  await expect(game.card(0)).toHaveAttribute("aria-pressed", "false");

  await game.hover(foe.at);
  await page.keyboard.press("Digit1"); // The mouse rests: the cost shows all the same.
  await expect(page.locator(".tip")).toContainText(`${"abcdefgh"[foe.at[0]]}${8 - foe.at[1]}`);
  await expect(page.locator(".tip")).toContainText("Lancer · 1 PA");
  await expect(page.locator(".gem.pending")).toHaveCount(1);
  await game.touch(foe.at);
  await game.tick(0.05);
  await expect(page.locator(".flying-card")).toHaveCount(1);
  expect((await game.pieces("myrtille"))[0]?.life, "the damage waits for the spell").toBe(9);
  await game.press("Passer");
  await game.tick(0);
  await expect(page.locator(".floater.loss")).toHaveCount(1);
  await expect(page.getByRole("log")).toContainText("perd");

  await game.press(game.card(0));
  expect(await game.points(), "a spell on oneself needs its click too").toBe(1);
  await game.touch(ally.at);
  await game.settle();
  expect((await game.active()).statuses).toMatchObject([{ id: "shielded" }]);
  expect(await game.points()).toBe(0);
});

test("7 px make a drag: the left button turns the camera, the right moves it, the wheel zooms", async ({
  page,
}) => {
  const game = await new DuelPage(page).open();
  await game.quickStart();
  const drag = async ([x, y]: Pixel, by: number, button: "left" | "right" = "left") => {
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    await page.mouse.move(x + by, y, { steps: 2 });
    await page.mouse.up({ button });
  };
  const diagonal = async (): Promise<Pixel> => {
    const [from, to] = [await game.pixelOf([0, 3]), await game.pixelOf([7, 3])];
    return [to[0] - from[0], to[1] - from[1]];
  };
  await game.press(/^Marcher/);
  const goal = await game.firstOffered();
  expect((await diagonal())[1]).toBeCloseTo(0, 0);
  await drag(await game.pixelOf(goal), 7);
  expect((await diagonal())[1]).not.toBeCloseTo(0, 0);
  expect((await game.table()).moves).toBe(0);

  await game.press("Recentrer la caméra");
  const middle = await game.pixelOf([3, 3]);
  await drag(middle, 60, "right");
  expect((await game.pixelOf([3, 3]))[0]).toBeGreaterThan(middle[0] + 40);
  expect((await diagonal())[1]).toBeCloseTo(0, 0);
  expect((await game.command()).tool, "a right drag does not cancel").toEqual({ kind: "walk" });

  const [width] = await diagonal();
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await diagonal())[0]).toBeGreaterThan(width * 1.05);

  await game.press("Recentrer la caméra");
  await drag(await game.pixelOf(goal), 6);
  await game.settle();
  expect((await game.active()).at).toEqual(goal);
  await game.press("Reprendre la marche");
  expect(await game.points()).toBe(2);
});
