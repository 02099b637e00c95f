// What the game shows to a player who has read nothing.
import { GamePage, takeClock } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { expect, test } from "web/tests/fixtures";
import { stored } from "web/tests/stored";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the first wave's way in is shown, and idle gold is offered to a guardian just arrived", async ({
  page,
}) => {
  const game = new GamePage(page);
  const chemin = [
    { x: 25.5, y: 7.5 },
    { x: 3.5, y: 7.5 },
  ];
  const gardiens = { braise: 1, grondin: 2 };
  await game.serveLevel({ ...meadow, or: 300, chemin, chateau: { x: 2.1, y: 7.5 }, gardiens });
  await game.start("niveau=test&graine=1");
  const marks = page.locator(".entrance .pinned");
  const gate = await game.toScreen({ x: 23.5, y: 7.5 });
  await expect(marks.first()).toHaveCSS("left", `${Math.round(gate.x)}px`);
  await expect(marks.last()).toHaveCSS("rotate", "180deg");

  await game.choose(1, "braise");
  await expect(page.locator(".alerts")).toContainText("pose Braise");
  await game.reenact([["lancerVague"]]);
  await expect(marks).toHaveCount(0);
  await expect(page.locator(".alerts")).toContainText("pose Grondin");
});

test("a pedestal's menu shows a circle at once, and a clicked tool lets go of its tip", async ({ page }) => {
  const game = new GamePage(page);
  await game.serveLevel(meadow);
  await game.open("niveau=test&graine=1");
  await game.button("Options").click();
  await page.keyboard.press("Escape");
  await game.button("Jouer").click();

  await game.button("Vitesse").click();
  await page.evaluate(() => {
    const { gardiens } = driven;
    const call = gardiens.call.bind(gardiens);
    gardiens.call = (name, args) => {
      if (name === "setOverlay") document.body.dataset.overlay = JSON.stringify(args);
      return call(name, args);
    };
  });
  await game.pedestal(1).click();
  await expect(page.locator("body")).toHaveAttribute("data-overlay", /"preview":\{"id":"braise"/);
  await page.keyboard.press("Digit1");
  await expect(page.locator(".tool-speed .tip")).toBeHidden();
});

test("an arena points at its hero until he is taken in hand", async ({ page }) => {
  const game = new GamePage(page);
  await game.start("niveau=arene-pixel");
  await expect(page.locator(".lesson")).toContainText("ton héros");
  await game.button("Héros").click();
  await game.advance(0.1);
  await page.keyboard.press("Escape");
  await expect(game.button("Héros")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator(".lesson")).toBeHidden();
});

test("the trial of an arena from the editor keeps no score, and its wave can be tried again", async ({
  page,
}) => {
  const draft = JSON.stringify({ format: 1, data: { level: { ...meadow, survie: true } } });
  await page.addInitScript((text) => localStorage.setItem("recre.gardiens.editor-draft", text), draft);
  await page.addInitScript(takeClock);
  await page.goto("gardiens/jeu.html?niveau=editeur");
  const game = new GamePage(page);
  await game.reenact([["lancerVague"]]);
  await expect(await game.awaitEndCard()).toContainText("Retenter la vague 1");
  expect(await stored(page, "recre.gardiens.scores")).toBeNull();
});
