import type { Locator, Page } from "@playwright/test";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { stackDecks } from "games/duel/tests/browser/stacked_decks";
import { expect, test } from "web/tests/fixtures";

async function type(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page: Page, control: Locator): Promise<void> {
  for (let step = 0; step < 40; step++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await type(page, "Tab");
  }
  throw new Error("Tab never reaches it");
}

test("the draft is leafed through by the arrows, and Enter recruits", async ({ page }) => {
  const game = await new DuelPage(page).open({ isAgainstComputer: false });
  await game.press("Nouveau duel");
  await game.press("Recruter les équipes");
  await expect(game.button("Recruter")).toBeFocused();
  await type(page, "ArrowRight", "ArrowRight", "ArrowLeft", "Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Myrtille recrute");
  await type(page, "ArrowLeft");
  await expect(game.button("Chez Rubis")).toBeFocused();
  await type(page, "Enter", "ArrowLeft", "ArrowLeft", "Enter");
  expect((await game.table()).draft?.teams).toEqual({ rubis: ["cryomancer"], myrtille: ["mycomancer"] });
});

test("a whole turn is played by keyboard", async ({ page }) => {
  await stackDecks(page, ["blast-rune", "mend", "magic-missile"]);
  const game = await new DuelPage(page).open({ teamSize: 2, bot: "random" });
  await game.quickStart();
  const step = async () => (await game.command()).step.kind;
  await type(page, "n");
  const { id, at } = await game.active();
  expect(id).toBe(1);

  await type(page, "m");
  await expect(game.button(/^Marcher/)).toHaveAttribute("aria-pressed", "true");
  await type(page, "m");
  await expect(game.button(/^Marcher/)).toHaveAttribute("aria-pressed", "false");
  await type(page, "m", "ArrowUp");
  await expect(page.locator(".tip")).toContainText("Marcher · 1 PA");
  await type(page, "Enter");
  await game.settle();
  expect((await game.active()).at).toEqual([at[0], at[1] - 1]);

  await tabTo(page, game.card(0));
  await type(page, "i");
  await expect(page.getByRole("note")).toBeVisible();
  await type(page, "i", "Space", "ArrowUp", "Space");
  expect(await step()).toBe("threshold");
  await type(page, "Escape");
  expect(await step()).toBe("target");
  await type(page, "Escape");
  expect(await step()).toBe("none");

  await tabTo(page, game.card(0));
  await type(page, "Enter", "ArrowUp", "Enter");
  await expect(game.button(/^2\+/)).toBeFocused();
  await type(page, "Tab", "Enter", "Digit2");
  await game.settle();
  expect((await game.command()).hand.map(({ card }) => card)).toEqual(["magic-missile", "ward"]);

  await tabTo(page, game.button(/^Fin du tour/));
  await type(page, "Enter");
  await game.settle();
  expect((await game.table()).round?.turn).toBe(2);
});

test("Enter held on the end of a turn does not lift the curtain", async ({ page }) => {
  const game = await new DuelPage(page).open({ isAgainstComputer: false });
  await game.quickStart();
  await game.press("Je suis Rubis");
  await game.button(/^Fin du tour/).focus();
  await page.keyboard.down("Enter");
  await game.settle();
  await expect(game.button("Je suis Myrtille")).toBeFocused();
  await page.keyboard.down("Enter");
  expect((await game.table()).phase).toBe("curtain");
});

test("Ctrl+Z takes a walk back, and Ctrl+Shift+Z does not", async ({ page }) => {
  const game = await new DuelPage(page).open();
  await game.quickStart();
  await type(page, "m");
  await game.touch(await game.firstOffered());
  await game.settle();
  await type(page, "Control+Shift+Z");
  expect((await game.table()).moves).toBe(1);
  await type(page, "Control+z");
  expect((await game.table()).moves).toBe(0);
});

test("M mutes once the round is over, since nobody can walk", async ({ page }) => {
  const game = await new DuelPage(page).open({ isAgainstComputer: false, teamSize: 1 });
  await game.quickStart();
  await page.evaluate(() => {
    const { play } = duelPage.app;
    while (play.table.value?.phase !== "round-over") {
      play.liftCurtain();
      play.endTurn();
      play.skip();
    }
  });
  await type(page, "m");
  await game.press("Manche suivante");
  await game.press(/^Je suis/);
  await expect(page.locator('button[aria-label^="Couper le son"]')).toHaveAttribute("aria-pressed", "true");
});

test("shortcuts follow an AZERTY keyboard, and are suspended under a dialog", async ({ page }) => {
  await stackDecks(page, ["ward", "ward", "ward"]);
  const game = await new DuelPage(page).open();
  await game.quickStart();
  const session = await page.context().newCDPSession(page);
  const strike = (key: string, code: string) =>
    session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code });
  const tool = async () => (await game.command()).tool;
  await strike(",", "KeyM");
  expect(await tool()).toBeNull();
  await strike("m", "Semicolon");
  expect(await tool()).toEqual({ kind: "walk" });
  const mute = page.locator('button[aria-label^="Couper le son"]');
  await expect(mute).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("Shift+M");
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  expect(await tool()).toEqual({ kind: "walk" });
  await strike("é", "Digit2");
  expect(await tool()).toEqual({ kind: "card", slot: 1 });

  await game.press("Options");
  const muteRow = page.getByRole("switch", { name: "Couper le son" });
  await expect(muteRow).toContainText("(Maj+M)");
  await expect(muteRow).toHaveAttribute("aria-keyshortcuts", "Shift+M");
  await type(page, "m", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await tool()).toEqual({ kind: "card", slot: 1 });
});
