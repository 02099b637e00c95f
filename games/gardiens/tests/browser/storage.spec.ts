import { expect, test } from "web/tests/fixtures";
import { fillStorage, refuseStorage, store, stored } from "web/tests/stored";
import { takeClock } from "./game_page";
import {
  inFormat1,
  openLevels,
  openMap,
  openOptions,
  optionsKey,
  storedInFormat1,
  wins,
} from "./map_helpers";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("all that format 1 stored is still understood", async ({ page }) => {
  const sent: unknown[] = [];
  await page.route(/api\/(parties|scores)$/, (route) => {
    sent.push(route.request().postDataJSON());
    return route.fulfill({ json: { id: "kept", place: 1, total: 1, saison: 1 } });
  });
  await store(page, storedInFormat1());
  await openMap(page);
  await expect(openLevels(page)).toHaveText([/Won/, /Won/, /Your turn/]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect
    .poll(() => sent)
    .toEqual([
      { format: 2, graine: 7, privee: true, cle: "5d1c0e6f2a9b4c37" },
      { arene: "arene-pixel", pseudo: "Zoé", vagues: 12, battus: 251, partie: "kept" },
    ]);
  const dialog = await openOptions(page, "Game");
  for (const name of ["×3", "First time only", "Cinema"]) {
    await expect(dialog.getByRole("radio", { name })).toBeChecked();
  }
  await page.keyboard.press("Escape");
  await page.addInitScript(takeClock);
  await page.getByRole("link", { name: /Every field/ }).click();
  await expect(page.getByRole("button", { name: "Resume at wave 2" })).toBeVisible();
  await page.goto("gardiens/visites.html");
  await expect(page.getByRole("checkbox", { name: /count me/ })).toBeChecked();
});

test("with storage refused, the map works and says progress is not kept", async ({ page }) => {
  await refuseStorage(page);
  await openMap(page);
  await expect(page.getByRole("alert")).toContainText("ne sera pas gardée");
  await page.getByRole("button", { name: "Compris" }).click();
  await (await openOptions(page, "Progression")).getByRole("radio", { name: "Tous" }).check();
  await page.keyboard.press("Escape");
  await expect(openLevels(page)).toHaveCount(12);
});

test("a change that did not fit is stored later, on top of another tab's", async ({ page }) => {
  await openMap(page);
  await fillStorage(page);
  const dialog = await openOptions(page, "Jeu");
  await dialog.getByRole("radio", { name: "×2" }).check();
  await expect(page.locator(".notice")).toContainText("est pleine");

  // A page hears nothing of its own writes, so this is a change it has not been told about.
  await page.evaluate(
    ([key, text]) => {
      localStorage.clear();
      localStorage.setItem(key, text);
    },
    [optionsKey, inFormat1({ cards: "first-time" })] as const,
  );
  await dialog.getByRole("radio", { name: "Cinéma" }).check();
  await expect(page.locator(".notice")).toHaveCount(0);
  const { data } = JSON.parse((await stored(page, optionsKey)) ?? "");
  expect(data).toMatchObject({ speed: 2, cards: "first-time", camera: "cinema" });
});

for (const [fault, text] of Object.entries({
  "cut short": '{"format":1,"data":{"spe',
  "without a format": "[]",
  "from a later version": '{"format":2,"data":{}}',
})) {
  test(`a value ${fault} is never overwritten, until the player erases it`, async ({ page }) => {
    await store(page, { [optionsKey]: text });
    await openMap(page);
    await (await openOptions(page, "Jeu")).getByRole("radio", { name: "×2" }).check();
    await page.keyboard.press("Escape");
    expect(await stored(page, optionsKey)).toBe(text);

    await page.getByRole("alert").getByRole("button", { name: "L’effacer" }).click();
    await (await openOptions(page, "Jeu")).getByRole("radio", { name: "×3" }).check();
    expect(await stored(page, optionsKey)).toContain('"speed":3');
  });
}

test("a win in another tab shows on the map at once", async ({ page, context }) => {
  await openMap(page);
  await store(await context.newPage(), wins("monde1-1"));
  await expect(openLevels(page)).toHaveText([/Gagné/, /À toi de jouer/]);
});
