// What outlasts a page: the game, the options, a player's cards, and the site itself.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  drag,
  gameWhere,
  keep,
  moveOf,
  rehearse,
  savedGameKey,
  settled,
  sitAt,
} from "games/camping/tests/browser/campsite";
import { PNG } from "pngjs";
import { expectSilence, expectSound, lendEar } from "web/tests/ear";
import { expect } from "web/tests/fixtures";
import { test } from "web/tests/plain_host";
import { refuseStorage, stored } from "web/tests/stored";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => rehearse(page));

const fixture = (name: string) => readFileSync(`games/camping/tests/fixtures/${name}`, "utf8");
const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

const tableOf = (page: Page) =>
  page
    .locator(".target, .slot, .turn")
    .evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));

test("a game is found again after a reload, on the title and on the shelf", async ({ page }) => {
  const camping = await gameWhere(({ turn }) => turn === 8);
  await sitAt(page, camping);
  await drag(page, moveOf(camping));
  await settled(page);
  const table = await tableOf(page);
  expect(table).not.toContain("Tour 8");

  await page.reload();
  await settled(page);
  expect(await tableOf(page)).toEqual(table);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name: "Retour à l’accueil" }).click();
  await page.getByRole("button", { name: "Reprendre contre Gérard" }).click();
  await settled(page);
  await page.goBack();
  await page.getByRole("link", { name: "Tous les jeux" }).click();
  await page.locator('a[href="camping/#partie"]').click();
  await settled(page);
  expect(await tableOf(page)).toEqual(table);
});

test("what format 1 stored is still read", async ({ page }) => {
  const values = JSON.parse(fixture("storage_format_1.json"));
  values[savedGameKey].recording = fixture("recording_format_1.json");
  await keep(page, values);
  await page.goto("camping/");
  await expect(page.getByRole("radio", { name: "Gérard" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Carreau" })).toBeChecked();
  await page.getByRole("button", { name: "Cartes" }).click();
  await expect(page.getByRole("region", { name: "Tes cartes" })).toContainText("Glacière de mémé");
  await expect(page.getByRole("radio", { name: "Les miennes" })).toBeChecked();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Reprendre contre Jean-Mi" }).click();
  await expect(page.locator(".table")).toBeVisible();
});

test("a damaged save is explained, and left as it is", async ({ page }) => {
  await keep(page, { [savedGameKey]: { recording: "{", opponent: "easy", seed: 1, builtInCards: 0 } });
  await page.goto("camping/#partie");
  await expect(page.getByRole("dialog", { name: "Cette partie ne peut pas reprendre" })).toBeVisible();
  expect(await stored(page, savedGameKey)).toContain('"recording":"{"');
});

test("the game plays on when storage is refused", async ({ page }) => {
  await refuseStorage(page);
  await page.goto("camping/");
  await page.getByRole("button", { name: "Compris" }).click();
  await page.getByRole("button", { name: "Planter la tente" }).click();
  await settled(page);
  await drag(page, { slot: 0, target: "bin" });
  await expect(page.getByRole("log")).toContainText("à la poubelle");
});

test("missing data is named, with a way home", async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.route("**/data/cards.json", (route) => route.fulfill({ status: 404 }));
  await page.goto("camping/");
  await expect(page.getByRole("alert")).toContainText("cards.json");
  await expect(page.getByRole("link", { name: "Tous les jeux" })).toBeVisible();
});

test("a player's cards are refused with all that is wrong, then kept and played", async ({ page }) => {
  const cards = [
    { title: "<b>Igloo</b>", category: "defense", picture: "igloo", text: "Mal choisi.", value: 2 },
    { title: "Photo", category: "defense", picture: "photo", text: "Floue.", value: 1 },
  ];
  const faulty = [{ ...cards[0], category: "defence", value: -1 }, cards[1]];
  const script = "<script>localStorage.ran = 1</script>";
  const igloo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">${script}<circle r="2"/></svg>`;
  const photo = PNG.sync.write(new PNG({ width: 1600, height: 1200 }));
  const list = (content: unknown) => file("mes cartes.json", JSON.stringify({ cards: content }));
  await page.goto("camping/");
  await page.getByRole("button", { name: "Cartes" }).click();
  const picker = page.locator("input[type=file]");

  await picker.setInputFiles([list(faulty), file("igloo.svg", igloo)]);
  await expect(page.getByRole("list", { name: "À corriger" }).getByRole("listitem")).toContainText([
    "cards[0].category",
    "cards[0].value",
    "cards[1].picture",
  ]);
  await picker.setInputFiles(list(cards));
  await expect(page.getByRole("list", { name: "À corriger" }).getByRole("listitem")).toHaveCount(1);
  const dataTransfer = await page.evaluateHandle((base64) => {
    const dropped = new DataTransfer();
    dropped.items.add(
      new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "photo.png"),
    );
    return dropped;
  }, photo.toString("base64"));
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
  await page.getByRole("radio", { name: "Les miennes" }).check();

  // A corrected list comes alone, and keeps its pictures.
  await page.reload();
  await page.getByRole("button", { name: "Cartes" }).click();
  await picker.setInputFiles(list(cards.map((card) => ({ ...card, text: "Corrigée." }))));
  await expect(page.getByRole("dialog")).toContainText("Corrigée.");

  await page.reload();
  await page.getByRole("button", { name: "Planter la tente" }).click();
  await settled(page);
  const widths = () =>
    page
      .locator(".hand img")
      .evaluateAll((images: HTMLImageElement[]) => images.map((image) => image.naturalWidth));
  await expect.poll(widths).toContain(400);
  expect(await widths()).not.toContain(0);
  await expect(page.locator(".hand")).toContainText("<b>Igloo</b>");
  await expect(page.locator('.hand img[src^="data:image/"]')).toHaveCount(5);
  expect(await stored(page, "ran")).toBeNull();
});

test("music and ambience start at the first click, and each obeys its volume", async ({ page }) => {
  await page.addInitScript(lendEar);
  await keep(page, { "recre.options": { music: 0, effects: 0, ambience: 0 } });
  const warnings: string[] = [];
  page.on("console", (message) => message.text().startsWith("No sound") && warnings.push(message.text()));
  await page.goto("camping/");
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("slider", { name: "Ambiance" }).fill("100");
  await expectSound(page);
  await page.getByRole("slider", { name: "Ambiance" }).fill("0");
  await expectSilence(page);
  await page.getByRole("slider", { name: "Musique" }).fill("70");
  await expectSound(page);

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Planter la tente" }).click();
  await settled(page);
  await drag(page, { slot: 0, target: "bin" });
  // Of the effects that a binned card calls for, the bin alone rings this long.
  const effects = () => page.evaluate(() => ear.starts.filter(({ when, isLoop }) => when === 0 && !isLoop));
  await expect
    .poll(async () => Math.max(...(await effects()).map(({ seconds }) => seconds)))
    .toBeGreaterThan(1);
  expect(warnings).toEqual([]);
});

test.describe("once visited", () => {
  test.use({ serviceWorkers: "allow" });

  test("the game starts and plays with its server gone", async ({ page, plainHost }) => {
    await page.goto(`${plainHost.address}camping/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    plainHost.stop();
    await page.reload();
    await page.getByRole("button", { name: "Planter la tente" }).click();
    await settled(page);
    await drag(page, { slot: 0, target: "bin" });
    await settled(page);
    await expect(page.getByRole("log")).toContainText("Jean-Mi joue");
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  });
});
