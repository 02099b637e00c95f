import { expect, test } from "web/tests/fixtures";
import { store, stored } from "web/tests/stored";
import { inFormat1, openLevels, openMap, openOptions, optionsKey, progressKey, wins } from "./map_helpers";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("arrow keys choose, and Escape hands the focus back", async ({ page }) => {
  await openMap(page);
  const dialog = await openOptions(page, "Jeu");
  await dialog.getByRole("radio", { name: "×1" }).press("ArrowRight");
  await expect(dialog.getByRole("radio", { name: "×2" })).toBeChecked();
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(page.getByRole("button", { name: "Options" })).toBeFocused();
});

test("a bad stored value falls back alone", async ({ page }) => {
  await store(page, { [optionsKey]: inFormat1({ speed: 99, cards: "first-time", camera: null }) });
  await openMap(page);
  const dialog = await openOptions(page, "Jeu");
  for (const name of ["×1", "La première fois", "Vue de jeu"]) {
    await expect(dialog.getByRole("radio", { name })).toBeChecked();
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("opening all levels unlocks the campaign and the extra level, and wins none", async ({ page }) => {
  await openMap(page);
  const extra = page.locator('a[href$="niveau=essai"]');
  await expect(extra).toHaveCount(0);
  await (await openOptions(page, "Progression")).getByRole("radio", { name: "Tous" }).check();
  await page.keyboard.press("Escape");
  await expect(openLevels(page)).toHaveCount(12);
  await expect(extra).toBeVisible();
  expect(await stored(page, progressKey)).toBeNull();
});

test("progress is erased only once that is confirmed", async ({ page }) => {
  await store(page, wins("monde1-1"));
  await openMap(page);
  const erase = (await openOptions(page, "Progression")).getByRole("button", {
    name: "Effacer la progression",
  });
  await erase.click();
  await page.keyboard.press("Escape");
  expect(await stored(page, progressKey)).toContain("monde1-1");

  await erase.click();
  await page.getByRole("button", { name: "Oui, effacer" }).click();
  await page.getByRole("button", { name: "Fermer" }).click();
  await expect(openLevels(page)).toHaveCount(1);
  expect(await stored(page, progressKey)).toBeNull();
});
