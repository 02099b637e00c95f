// What a game leaves behind for the map and the home page.
import type { Locator, Page } from "@playwright/test";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";
import { haveNoServer, store, stored } from "web/tests/stored";
import { GamePage } from "./game_page";
import { meadow } from "./levels";
import { expectStartCard, inFormat1, openLevels, openMap, openOptions, wins } from "./map_helpers";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const scoresKey = "recre.gardiens.scores";

/** Starts a level of one easy wave, in place of the built-in level `id`. */
async function startShortLevel(page: Page, id: string): Promise<GamePage> {
  const json = { ...meadow, id, gardiens: { braise: 1 }, vagues: meadow.vagues.slice(-1) };
  const game = new GamePage(page);
  await game.serveLevel(json, id);
  await game.start(`niveau=${id}`);
  return game;
}

/** Loses the arena's first wave, with no defence. */
async function loseArena(page: Page): Promise<Locator> {
  await haveNoServer(page);
  const game = new GamePage(page);
  await game.serveLevel({ ...meadow, gardiens: { braise: 1 }, survie: true });
  await game.start("niveau=test");
  await game.reenact([["lancerVague"]]);
  return game.awaitEndCard();
}

function scoresOf(count: number): Record<string, string> {
  const entries = Array.from({ length: count }, (_, index) => ({
    arena: "test",
    nickname: `Rival ${index}`,
    waves: index + 1,
    kills: 5,
  }));
  return { [scoresKey]: inFormat1({ nickname: "Zoé", entries }) };
}

test("two tabs keep each other's wins", async ({ page, context }) => {
  await store(page, wins("monde1-1", "monde1-3"));
  const games = [
    await startShortLevel(page, "monde1-2"),
    await startShortLevel(await context.newPage(), "monde1-4"),
  ];
  for (const game of games) {
    await game.reenact([["construire", 1, "braise"], ["construire", 0, "braise"], ["lancerVague"]]);
    await game.awaitEndCard();
  }
  await openMap(page);
  await expect(openLevels(page)).toHaveText([/Gagné/, /Gagné/, /Gagné/, /Gagné/, /À toi de jouer/]);
});

test.describe("on a phone", () => {
  test.use({ viewport: screens.phone.viewport });

  test("an unfinished game is offered at home and on the map, until progress is erased", async ({ page }) => {
    const game = await startShortLevel(page, "monde1-1");
    await game.choose(1, "braise");
    const resume = page.getByRole("link", { name: /Reprendre/ });
    for (const address of ["./", "gardiens/"]) {
      await page.mouse.move(0, 0); // Off any level, whose tip would cover its neighbours.
      await page.goto(address);
      await expect(resume).toContainText(meadow.nom);
      await expectSoundLayout(page);
      await resume.click();
      await expectStartCard(page, meadow.nom);
      await expect(game.button(/^Reprendre/)).toBeVisible();
    }

    await openMap(page);
    await (await openOptions(page, "Progression")).getByRole("button", { name: "Effacer" }).click();
    await page.getByRole("button", { name: "Oui, effacer" }).click();
    await page.keyboard.press("Escape");
    await expect(openLevels(page)).toHaveCount(1);
    await expect(resume).toHaveCount(0);
  });

  test("a score takes the remembered nickname or another, but never a blank one", async ({ page }) => {
    await store(page, scoresOf(9));
    const card = await loseArena(page);
    const nickname = card.getByRole("textbox");
    await expect(nickname).toHaveValue("Zoé");
    await nickname.fill("   ");
    await expect(card.getByRole("button", { name: "Enregistrer", exact: true })).toBeDisabled();
    await nickname.fill("");
    await nickname.pressSequentially(" Anne-Charlotte-Marie");
    await nickname.press("Enter");
    const ownRow = card.locator('tr[aria-current="true"]');
    await expect(ownRow.getByRole("cell")).toHaveText(["10", "Anne-Charlotte-", "0", "0"]);
    await expect(ownRow).toBeInViewport();
    await expectSoundLayout(page);
    expect(JSON.parse((await stored(page, scoresKey)) ?? "").data.nickname).toBe("Anne-Charlotte-");
  });
});

test("a score below the ten best asks for no nickname", async ({ page }) => {
  await store(page, scoresOf(10));
  const card = await loseArena(page);
  await expect(card).toContainText("Pas dans les 10 meilleurs");
  await expect(card.getByRole("textbox")).toHaveCount(0);
});

test("a score is kept even if the player leaves without giving a nickname", async ({ page }) => {
  const card = await loseArena(page);
  await expect(card.locator('tr[aria-current="true"]')).toContainText("Anonyme");
  await page.reload();
  const { entries } = JSON.parse((await stored(page, scoresKey)) ?? "").data;
  expect(entries).toEqual([{ arena: "test", nickname: "", waves: 0, kills: 0 }]);
});

test("a tab left open does not save its old game over a later one", async ({ page, context }) => {
  const active = await startShortLevel(page, "monde1-1");
  await active.choose(0, "braise");
  const idle = new GamePage(await context.newPage());
  await idle.open("niveau=monde1-1");
  await active.choose(1, "braise");
  await idle.page.reload();
  await expect(idle.button(/^Reprendre/)).toBeVisible();
  expect((await idle.status()).gold).toBe(meadow.or - 140);
});

test("a lost wave can be retried after a reload, and starting over asks first", async ({ page }) => {
  const game = await startShortLevel(page, "monde1-1");
  await game.reenact([["lancerVague"]]);
  await game.awaitEndCard();
  await page.reload();
  await game.button("Recommencer").click();
  await game.button("Annuler").click();
  await game.button("Reprendre à la vague 1").click();
  expect((await game.status()).phase).toBe("preparing");
});

test("winning a copy of a level wins nothing in the campaign", async ({ page }) => {
  const game = new GamePage(page);
  await game.serveLevel({ ...meadow, id: "monde1-1", vagues: meadow.vagues.slice(-1) });
  await game.start("niveau=test");
  await game.reenact([["construire", 1, "braise"], ["construire", 0, "braise"], ["lancerVague"]]);
  await expect(await game.awaitEndCard()).toContainText("Victoire");
  await openMap(page);
  await expect(openLevels(page)).toHaveCount(1);
});
