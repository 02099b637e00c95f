// What is set once holds in every game, and every game has the same way home.
import type { Page } from "@playwright/test";
import { rehearse, settled } from "games/camping/tests/browser/campsite";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { PartyPage } from "games/gouter/tests/browser/party_page";
import { expect, test } from "web/tests/fixtures";
import { refuseStorage, stored, storeLive } from "web/tests/stored";
import { press } from "web/tests/tour";

interface Game {
  /** Goes as far as a game that the player would not like to lose. */
  play(page: Page): Promise<void>;
  canvas?: string;
}

const games: Record<string, Game> = {
  gardiens: {
    canvas: "#picture",
    async play(page) {
      const game = new GamePage(page);
      await game.serveLevel({ ...meadow, style: "cartoon" });
      await game.start("niveau=test");
      await game.call("decide", { decision: ["construire", 0, "braise"] });
      await game.launch();
    },
  },
  gouter: {
    canvas: "#cake",
    async play(page) {
      const game = await new PartyPage(page).open();
      await game.enter("Zoé");
      await game.pretend({ phase: "round" });
      await game.expectPhase("round");
    },
  },
  duel: { canvas: "#forest", play: async (page) => (await new DuelPage(page).open()).quickStart() },
  camping: {
    async play(page) {
      await rehearse(page);
      await page.goto("camping/");
      await press(page, "Planter la tente");
      await settled(page);
    },
  },
};

const homeLink = (page: Page) => page.getByRole("dialog").getByRole("link", { name: "Tous les jeux" });
const question = (page: Page) => page.getByRole("dialog", { name: /^Quitter/ });

test.describe.configure({ mode: "parallel" });
// Dense enough for the quality to change a canvas, and small enough to be drawn quickly.
test.use({ viewport: { width: 720, height: 360 }, deviceScaleFactor: 2 });

for (const [name, { play, canvas }] of Object.entries(games)) {
  test(`${name} follows the shelf's options at once, mutes with M, and leads back to its game`, async ({
    page,
    context,
  }) => {
    const shelf = await context.newPage();
    await shelf.goto("./");
    await press(shelf, "Options");
    await play(page);
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await press(page, /^Menu/);
    const menu = page.getByRole("dialog");
    const textHeight = () =>
      homeLink(page).evaluate((link) => Number.parseFloat(getComputedStyle(link).fontSize));
    const pixels = () =>
      page.evaluate((id) => document.querySelector(id)?.getAttribute("width"), canvas ?? "none");
    const before = { textHeight: await textHeight(), pixels: Number(await pixels()) };
    await expect(menu).not.toHaveCSS("animation-name", "none");

    await page.keyboard.press("m");
    await expect(shelf.getByRole("switch", { name: "Couper le son" })).toBeChecked();
    await expect(page.locator('button[aria-label^="Couper le son"]')).toHaveAttribute("aria-pressed", "true");
    await press(shelf, "Affichage");
    await shelf.getByRole("switch", { name: "Moins d’animations" }).click();
    for (const choice of ["Grande", "Économe"]) await shelf.getByRole("radio", { name: choice }).check();
    await expect(menu).toHaveCSS("animation-name", "none");
    await expect.poll(textHeight).toBeGreaterThan(before.textHeight);
    if (canvas) await expect.poll(async () => Number(await pixels())).toBeLessThan(before.pixels);

    await homeLink(page).click();
    // A brawl goes on without its player.
    if (name === "gouter") await question(page).getByRole("link", { name: "Quitter" }).click();
    await expect(page.locator(`.resume[href^="${name}/"]`)).toBeVisible();
  });

  if (name === "gouter") continue;
  test(`${name} asks before leaving a game that is not kept`, async ({ page }) => {
    await refuseStorage(page);
    await page.addLocatorHandler(page.locator(".notice button"), (understood) =>
      understood.dispatchEvent("click"),
    );
    await play(page);
    await press(page, /^Menu/);
    await homeLink(page).click();
    await question(page).getByRole("button", { name: "Rester" }).click();
    await expect(question(page)).toBeHidden();
    await expect(homeLink(page)).toBeFocused();
  });
}

test("a bad stored option falls back alone, and the arrow keys move a slider", async ({ page }) => {
  await page.goto("./");
  await storeLive(page, "recre.options", {
    music: 101,
    effects: 15,
    textSize: "huge",
    quality: 3,
    muted: "yes",
  });
  await press(page, "Options");
  await page.getByRole("slider", { name: "Musique" }).press("ArrowRight");
  expect(JSON.parse((await stored(page, "recre.options")) ?? "")).toEqual({
    format: 1,
    data: {
      music: 75,
      effects: 15,
      ambience: 70,
      muted: false,
      textSize: "normal",
      quality: null,
      lessMotion: false,
    },
  });
});
