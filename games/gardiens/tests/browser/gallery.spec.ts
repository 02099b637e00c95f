import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { coloursOf, loseContext, refuseWebGl } from "games/gardiens/tests/browser/board_helpers";
import { openMap } from "games/gardiens/tests/browser/map_helpers";
import { builtInLevels, readData } from "games/gardiens/tests/browser/native";
import { PNG } from "pngjs";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const names = (page: Page) => page.locator(".member h3");
const filter = (page: Page, group: string, name: string) =>
  page.getByRole("group", { name: group }).getByRole("button", { name });

test("a character moves in the three styles, even after a lost context, and its sheet downloads", async ({
  page,
}) => {
  await page.goto("gardiens/personnages.html?monde=3&niveau=1");
  await expect(names(page)).toHaveText(["Pépite", "Prisme"]);
  await loseContext(page, "#unseen", () => expect(names(page)).toHaveCount(2));
  for (const style of ["pixel art", "cartoon", "voxel"]) {
    const figure = page.getByRole("img", { name: `Prisme, en ${style}` }).locator(".loop canvas");
    await expect.poll(() => coloursOf(figure)).toBeGreaterThan(style === "pixel art" ? 5 : 100);
  }

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Télécharger la planche" }).click();
  const { width, height, data } = PNG.sync.read(readFileSync(await (await download).path()));
  expect([width, height]).toEqual([280 + 3 * 192, 56 + 2 * 192]);
  const colourAt = (x: number, y: number) => data.readUInt32BE(4 * (y * width + x));
  for (const left of [280, 472, 664]) expect(colourAt(left + 96, 180)).not.toBe(colourAt(left + 2, 60));
});

test.describe("without WebGL 2", () => {
  test.beforeEach(({ page }) => page.addInitScript(refuseWebGl, "canvas"));

  test("the map leads to the whole cast, in pixel art, with a word of why", async ({ page }) => {
    await openMap(page);
    await page.getByRole("link", { name: "Galerie des personnages" }).click();
    await expect(names(page)).toHaveCount(7 * 3 + 9 + 1);
    await expect(page.getByRole("alert")).toContainText("WebGL 2");
    await expect(page.locator(".member").first().locator(".stage")).toHaveText(["pixel art"]);
    await expectSoundLayout(page);
  });

  test("filters combine, and the address follows them", async ({ page }) => {
    await page.goto("gardiens/personnages.html?monde=1");
    await expect(names(page)).toHaveCount(3 * 3 + 3);
    await filter(page, "Niveau des gardiens", "1").click();
    await expect(names(page)).toHaveText(["Braise", "Givrine", "Grondin"]);
    await expect(page).toHaveURL(/\?monde=1&niveau=1$/);
    await filter(page, "Monde", "Nouveaux").click();
    await expect(page.getByRole("heading", { name: "Personne ici" })).toBeVisible();
    await page.getByRole("button", { name: "Voir tout le monde" }).click();
    await expect(page).toHaveURL(/personnages\.html$/);
    await expect(names(page)).toHaveCount(31);
  });

  test("a character that no level has is new", async ({ page }) => {
    for (const id of builtInLevels()) {
      const body = String(readData(`levels/${id}.json`)).replaceAll('"type": "dragon"', '"type": "gluant"');
      const json = { ...JSON.parse(body), didacticiel: undefined };
      await page.route(`**/levels/${id}.json`, (route) => route.fulfill({ json }));
    }
    await page.goto("gardiens/personnages.html?monde=nouveaux");
    await expect(names(page)).toHaveText(["Dragon"]);
  });

  test.describe("on a phone, in English", () => {
    test.use({ ...screens.phone, locale: "en-GB" });

    test("a bad filter is named and ignored, and the other still applies", async ({ page }) => {
      await page.goto("gardiens/personnages.html?monde=<b>9&niveau=3");
      await expect(page.getByRole("alert").last()).toHaveText(
        "The filter “monde=<b>9” is ignored. It takes: 1, 2, 3, nouveaux.",
      );
      await expect(names(page)).toHaveCount(7);
      await expectSoundLayout(page);
    });
  });
});
