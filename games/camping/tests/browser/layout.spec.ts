import type { Page } from "@playwright/test";
import {
  drag,
  gameWhere,
  keep,
  moveOf,
  rehearse,
  settled,
  sitAt,
  slotAt,
} from "games/camping/tests/browser/campsite";
import type { Camping } from "games/camping/web/module/camping";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

const upright = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** `layout.ts` looks across; a card can also be too short for its words. */
async function expectWholeCards(page: Page): Promise<void> {
  const clipped = await page
    .locator(".card-paper")
    .evaluateAll((cards) =>
      cards.filter((card) => card.scrollHeight > card.clientHeight + 1).map((card) => card.textContent),
    );
  expect(clipped).toEqual([]);
}

/** As another tab would. */
function speak(page: Page, language: string): Promise<void> {
  return page.evaluate((data) => {
    const key = "recre.language";
    localStorage[key] = JSON.stringify({ format: 1, data });
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
}

async function expectSoundInBothLanguages(page: Page): Promise<void> {
  for (const language of ["en", "fr"]) {
    await speak(page, language);
    await expectSoundLayout(page);
    await expectWholeCards(page);
  }
}

function endsAtOnce(camping: Camping): boolean {
  const recording = camping.call("recording", {});
  const { outcome } = camping.call("play", moveOf(camping)).view;
  camping.call("resume", { recording });
  return outcome !== null;
}

for (const [name, screen] of Object.entries({ ...screens, upright })) {
  test.describe(name, () => {
    test.use({ ...screen, contextOptions: { reducedMotion: "reduce" } });

    test("no text is clipped on any screen, and the rules need no scrolling", async ({ page }) => {
      const camping = await gameWhere(({ campers }, game) => campers.blue.pitches > 22 && endsAtOnce(game));
      await rehearse(page);
      await keep(page, { "recre.camping.options": { knowsHighSeason: true } });
      await sitAt(page, camping);
      await slotAt(page, 0).click();
      await expectSoundInBothLanguages(page);

      await page.getByRole("button", { name: "Retour à l’accueil" }).click();
      await expectSoundInBothLanguages(page);
      // A card scales as a whole, and the other two are at their tightest upright.
      for (const dialog of name === "upright" ? ["Règles", "Cartes", "Options"] : ["Règles"]) {
        await page.getByRole("button", { name: dialog }).click();
        await expectSoundInBothLanguages(page);
        const hidden = await page
          .locator(".dialog-body")
          .evaluate((body) => body.scrollHeight - body.clientHeight);
        if (dialog === "Règles") expect(hidden).toBe(0);
        await page.keyboard.press("Escape");
      }

      await page.getByRole("button", { name: "Reprendre" }).click();
      await settled(page);
      await drag(page, moveOf(camping));
      await expect(page.locator(".ending")).toBeVisible();
      await expectSoundInBothLanguages(page);
    });
  });
}
