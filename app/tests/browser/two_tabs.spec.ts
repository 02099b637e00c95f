// Two tabs on one saved game or draft: neither writes over the other's unless the player asks.
import type { Page } from "@playwright/test";
import { drag, rehearse, savedGameKey, settled } from "games/camping/tests/browser/campsite";
import { DuelPage, takeClock } from "games/duel/tests/browser/duel_page";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { expect, test } from "web/tests/fixtures";
import { fillStorage, stored } from "web/tests/stored";

test.use({ contextOptions: { reducedMotion: "reduce" }, viewport: { width: 960, height: 540 } });

interface Game {
  key: string;
  /** Begins a game, and returns the way to make one move in it. */
  begin(page: Page): Promise<() => Promise<void>>;
  resume(page: Page): Promise<() => Promise<void>>;
}

async function enterGardiens(page: Page) {
  const game = new GamePage(page);
  await game.start("niveau=monde1-1");
  return async () => {
    const isBuilt = (await game.call("pedestals", {}))[0]?.guardian;
    await game.choose(0, isBuilt ? "sell" : "braise");
  };
}

function binACard(page: Page) {
  return async () => {
    await settled(page);
    await drag(page, { slot: 0, target: "bin" });
    await settled(page);
  };
}

function endDuelTurn(game: DuelPage) {
  return async () => {
    await game.page.evaluate(() => duelPage.app.play.endTurn());
    await game.settle();
  };
}

const games: Record<string, Game> = {
  "Petits Gardiens": { key: "recre.gardiens.saved-games", begin: enterGardiens, resume: enterGardiens },
  Camping: {
    key: savedGameKey,
    async begin(page) {
      await rehearse(page);
      await page.goto("camping/");
      await page.getByRole("button", { name: "Planter la tente" }).click();
      return binACard(page);
    },
    async resume(page) {
      await rehearse(page);
      await page.goto("camping/#partie");
      await settled(page);
      return binACard(page);
    },
  },
  "Sorcerers Duel": {
    key: "recre.duel.match",
    async begin(page) {
      const game = await new DuelPage(page).open({ bot: "random", teamSize: 2 });
      await game.quickStart();
      return endDuelTurn(game);
    },
    async resume(page) {
      await page.addInitScript(takeClock);
      await page.goto("duel/?partie");
      const game = new DuelPage(page);
      await game.started();
      return endDuelTurn(game);
    },
  },
};

const noticeIn = (page: Page) => page.getByRole("alert").filter({ hasText: "Un autre onglet" });

for (const [name, { key, begin, resume }] of Object.entries(games)) {
  test(`${name}: a tab that is behind stops saving, until the player keeps its game`, async ({
    page: first,
    context,
  }) => {
    const playFirst = await begin(first);
    await playFirst();
    const second = await context.newPage();
    const playSecond = await resume(second);
    await expect(noticeIn(first)).toBeHidden();
    await playSecond();
    await playSecond();
    const ahead = await stored(second, key);

    await noticeIn(first).getByRole("button", { name: "Plus tard" }).click();
    await playFirst();
    expect(await stored(first, key)).toBe(ahead);
    await expect(noticeIn(second)).toBeHidden();

    await first.reload();
    await (await resume(first))();
    await noticeIn(second).getByRole("button", { name: "Garder celle-ci" }).click();
    expect(await stored(second, key)).toBe(ahead);
    await expect(noticeIn(second)).toBeHidden();
    await noticeIn(first).getByRole("button", { name: "Reprendre l’autre" }).click();
    await expect(noticeIn(first)).toBeHidden();
    expect(await stored(first, key)).toBe(ahead);
  });
}

test("moves that a full browser refused are not taken for another tab's", async ({ page }) => {
  const play = await games.Camping.begin(page);
  await play();
  const before = await stored(page, savedGameKey);
  await fillStorage(page);
  await play();
  await page.getByRole("button", { name: "Compris" }).click();
  await play();
  expect(await stored(page, savedGameKey)).toBe(before);
  await page.evaluate(() => localStorage.removeItem("ballast"));
  await play();
  await expect(noticeIn(page)).toBeHidden();
  expect(await stored(page, savedGameKey)).not.toBe(before);
});

test("two map editors share one draft", async ({ page, context }) => {
  const nameIn = (tab: Page) => tab.getByRole("textbox", { name: "Nom de la carte" });
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("gouter/editeur.html");
  await expect(nameIn(other)).toBeVisible();
  await nameIn(page).fill("Clafoutis");
  await nameIn(page).blur();
  await expect(nameIn(other)).toHaveValue("Clafoutis");
  await other.getByRole("button", { name: "Point d’apparition 1" }).press("Delete");
  const spawnsIn = (tab: Page) => tab.getByRole("button", { name: /^Point d’apparition \d/ });
  await expect(spawnsIn(page)).toHaveCount(await spawnsIn(other).count());
  await page.reload();
  await expect(nameIn(page)).toHaveValue("Clafoutis");
});
