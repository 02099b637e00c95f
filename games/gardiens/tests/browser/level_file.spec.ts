import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";
import { refuseStorage } from "web/tests/stored";
import { expectStartCard, openMap } from "./map_helpers";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const name = "Mon pré à moi";

function levelWith(changes: object): string {
  const level = JSON.parse(readFileSync("games/gardiens/data/levels/monde1-2.json", "utf8"));
  return JSON.stringify({ ...level, id: "mon-pre", nom: name, description: "Un essai.", ...changes });
}

async function pick(page: Page, content: string | Buffer): Promise<void> {
  const asked = page.waitForEvent("filechooser");
  await page
    .getByRole("button", { name: /Ouvrir un fichier|Choisir un fichier/ })
    .last()
    .click();
  await (await asked).setFiles({
    name: "pré.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });
}

for (const [encoding, bytes] of Object.entries({
  "UTF-16": () => Buffer.from(`\ufeff${levelWith({})}`, "utf16le"),
  "Windows-1252": () => Buffer.from(levelWith({}), "latin1"),
})) {
  test(`a level saved as ${encoding} plays, with its accents, and again after a reload`, async ({ page }) => {
    await openMap(page);
    await pick(page, bytes());
    await expectStartCard(page, name);
    await expect(page).toHaveURL(/niveau=fichier$/);
    await page.reload();
    await expectStartCard(page, name);
  });
}

test("a level dropped on the page plays", async ({ page }) => {
  await openMap(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "pré.json"));
    return transfer;
  }, levelWith({}));
  await page.dispatchEvent("main", "dragenter", { dataTransfer });
  await expect(page.getByText("Lâche ton fichier")).toBeVisible();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expectStartCard(page, name);
});

test("a level plays even when storage is refused", async ({ page }) => {
  await refuseStorage(page);
  await openMap(page);
  await page.getByRole("button", { name: "Compris" }).click();
  await pick(page, levelWith({}));
  await expectStartCard(page, name);
});

test("advice is shown before the level plays", async ({ page }) => {
  await openMap(page);
  await pick(page, levelWith({ "<i>lanterne</i>": [] }));
  await expect(page.getByRole("list", { name: "Conseils" })).toContainText("<i>lanterne</i>");
  await page.getByRole("dialog").getByRole("button", { name: "Jouer" }).click();
  await expectStartCard(page, name);
});

test("a file far too large is refused for its size", async ({ page }) => {
  await openMap(page);
  await pick(page, Buffer.alloc(6_000_000, " "));
  await expect(page.getByRole("list", { name: "À corriger" })).toContainText("dépasse la limite");
});

test.describe("on a phone", () => {
  test.use(screens.phone);
  test("a broken level lists every problem with its path, and plays once corrected", async ({ page }) => {
    await openMap(page);
    await pick(page, levelWith({ or: -5, vagues: [[{ type: "gluan", nombre: 0, ecart: 1, delai: 0 }]] }));
    const problems = page.getByRole("list", { name: "À corriger" });
    await expect(problems.locator("code")).toHaveText(["or", "vagues[0][0].type", "vagues[0][0].nombre"]);
    await expect(problems).not.toContainText(/[{}]/);
    await expect(page.getByRole("dialog").getByRole("button", { name: "Jouer" })).toHaveCount(0);
    await expectSoundLayout(page);
    await pick(page, levelWith({}));
    await expectStartCard(page, name);
  });
});
