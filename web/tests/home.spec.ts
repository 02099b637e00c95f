import { readdirSync } from "node:fs";
import { expect, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";
import { refuseStorage } from "web/tests/stored";

test("the shelf holds one box for each game, with its picture and a link that works", async ({ page }) => {
  await page.goto("./");
  const boxes = page.getByRole("article");
  await expect(boxes).toHaveCount(readdirSync("games").length);
  for (const box of await boxes.all()) {
    await expect(box.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    const address = await box.getByRole("link", { name: "Jouer" }).getAttribute("href");
    await expect(await page.request.get(address ?? "nowhere")).toBeOK();
  }
});

for (const [locale, language] of [
  ["fr-CA", "fr"],
  ["en-US", "en"],
  ["de-DE", "en"],
] as const) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test(`reads ${language}`, async ({ page }) => {
      await page.goto("./");
      await expect(
        page.getByRole("link", { name: { fr: "Jouer", en: "Play" }[language] }).first(),
      ).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
    });
  });
}

test("the chosen language outlives a reload, and reaches other tabs", async ({ page, context }) => {
  const otherTab = await context.newPage();
  await otherTab.goto("./");
  await page.goto("./");
  await page.getByRole("button", { name: "English" }).click();
  await page.reload();
  for (const tab of [page, otherTab]) await expect(tab.getByText("Pick a box")).toBeVisible();
});

test("French punctuation never starts a line", async ({ page }) => {
  await page.goto("./");
  expect(await page.locator(".tagline").textContent()).toMatch(/\u00a0!$/);
});

test("with storage refused, the language still switches and the page says nothing is kept", async ({
  page,
}) => {
  await refuseStorage(page);
  await page.goto("./");
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("alert")).toContainText("will not be kept");
});

test("a missing page, however deep, leads back to the shelf", async ({ page, expectedErrors }) => {
  expectedErrors.push(/404.*\/no\/such\/page/);
  const response = await page.goto("no/such/page");
  expect(response?.status()).toBe(404);
  await expectSoundLayout(page);
  await page.getByRole("link", { name: "Voir les jeux" }).click();
  await expect(page.getByRole("article").first()).toBeVisible();
});
