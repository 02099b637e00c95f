import type { Page } from "@playwright/test";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { type Era, eras } from "games/gardiens/web/module/types";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";
import { store } from "web/tests/stored";

const monsters = ["gluant", "filou", "voltigeur", "gigogne", "carapace", "dragon"];

/** As full as the interface gets. */
const crowded = {
  ...meadow,
  or: 12_000,
  gardiens: undefined,
  heros: true,
  pouvoirs: true,
  didacticiel: { presenter: ["givrine"] },
  vagues: [monsters.map((type) => ({ type, nombre: 12, ecart: 1, delai: 0, force: 2 }))],
};

const settings = [
  { screen: "desktop", locale: "fr-FR", size: "large" },
  { screen: "desktop", locale: "en-GB", size: "normal" },
  { screen: "phone", locale: "fr-FR", size: "normal" },
  { screen: "phone", locale: "en-GB", size: "large" },
] as const;

/** Dresses the interface for an era over the same scene, which spares building the others. */
function wear(page: Page, era: Era): Promise<void> {
  return page.evaluate((worn) => document.documentElement.setAttribute("data-era", worn), era);
}

for (const { screen, locale, size } of settings) {
  test.describe(`${screen}, ${locale}, ${size} text`, () => {
    const deviceScaleFactor = screen === "phone" ? 2 : 1;
    test.use({ ...screens[screen], deviceScaleFactor, locale, contextOptions: { reducedMotion: "reduce" } });

    test("no text is clipped or overlaps in any era, from the start card to the end card", async ({
      page,
    }) => {
      await store(page, {
        "recre.gardiens.options": JSON.stringify({ format: 1, data: { interface: size } }),
      });
      const game = new GamePage(page);
      const mainAction = page.locator("dialog .main-action");
      const check = async (selector: string) => {
        await expect(page.locator(selector)).toBeVisible();
        for (const era of [...eras].reverse()) {
          await wear(page, era);
          await test.step(`${selector} in ${era}`, () => expectSoundLayout(page));
        }
      };
      await game.serveLevel(crowded);
      await game.open("niveau=test");
      await check(".start-card");
      await mainAction.click();
      await check(".character-card");
      await mainAction.click();
      await check(".forecast");
      await page.keyboard.press("Escape");
      await check(".game-menu");
      await game.button("Options").click();
      await check(".options");
      await page.keyboard.press("Escape");
      await page.keyboard.press("Space");
      await game.finishWave();
      await check(".end-card");
    });
  });
}
