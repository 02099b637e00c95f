import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import type { Point } from "games/gouter/web/module/editor_types";
import { PNG } from "pngjs";

test.use(smallScreen);

const draftKey = "recre.gouter.draft";
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const findings = (page: Page) => page.getByRole("list", { name: "Vérification" });
const nameField = (page: Page) => page.getByRole("textbox", { name: "Nom de la carte" });

/** Between points of the starter cake, found from where its first two spawns are shown. */
async function drag(page: Page, from: Point, to: Point): Promise<void> {
  const centreOf = async (spawn: number): Promise<Point> => {
    const box = await page.getByRole("button", { name: `Point d’apparition ${spawn}` }).boundingBox();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
  };
  const [[left, level], [right]] = [await centreOf(1), await centreOf(2)];
  const zoom = (right - left) / (1608 - 440);
  const moveTo = ([x, y]: Point) => page.mouse.move(left + (x - 440) * zoom, level + (y - 800) * zoom);
  await moveTo(from);
  await page.mouse.down();
  await moveTo(to);
  await page.mouse.up();
}

test("a map is painted, kept, exported, installed and played on", async ({ page }) => {
  await page.goto("gouter/editeur.html");
  await nameField(page).fill("Tour de <b>caramel");
  await press(page, "Caramel");
  await press(page, "Rectangle");
  await drag(page, [760, 400], [900, 460]);
  await expect(findings(page)).toContainText("n’est pas relié à l’assiette");
  await expect(page.locator(".falls")).toBeVisible();

  await press(page, "Pinceau");
  await drag(page, [830, 440], [830, 700]);
  await expect(page.locator(".falls")).toBeHidden();
  await page.keyboard.press("Control+z");
  await expect(page.locator(".falls")).toBeVisible();
  await press(page, "Rétablir");

  await page.reload();
  await expect(nameField(page)).toHaveValue("Tour de <b>caramel");
  const saving = page.waitForEvent("download");
  await press(page, "Exporter");
  const files = unzipSync(readFileSync(await (await saving).path()));
  const id = "tour-de-b-caramel";
  const picture = (name: string) => PNG.sync.read(Buffer.from(files[`${id}/${name}`] ?? []));
  const tower = 4 * (560 * 2048 + 830);
  expect(picture("terrain.png").data.toString("hex", tower, tower + 3)).toBe("e08a1e");
  expect(new Set(picture("thumb.png").data).size).toBeGreaterThan(100);
  expect(JSON.parse(strFromU8(files[`${id}/map.json`] ?? new Uint8Array())).id).toBe(id);

  await press(page, "Installer");
  await expect(page.getByRole("dialog", { name: "Carte installée" })).toContainText("Tour de <b>caramel");
  const room = await page.request.post("api/gouter/rooms", { data: { name: "Chez moi", map: id } });
  const party = await new PartyPage(page).open(`gouter/?salle=${(await room.json()).id}&essai`);
  await party.expectPhase("round");
  expect((await party.room()).map).toBe(id);
  expect(await party.colorsDrawn()).toBeGreaterThan(100);
});

test("a draft of the first format opens, and is tried with bots once it is sound", async ({ page }) => {
  const stored = readFileSync("games/gouter/tests/browser/fixtures/draft-1.json", "utf8");
  await page.addInitScript(
    (entry) => localStorage.getItem(entry.key) ?? localStorage.setItem(entry.key, entry.stored),
    { key: draftKey, stored },
  );
  const party = await new PartyPage(page).open("gouter/editeur.html");
  await expect(nameField(page)).toHaveValue("Ancien");

  await page.getByRole("button", { name: "Point d’apparition 1" }).press("Delete");
  await press(page, "Essayer");
  await expect(page.getByRole("dialog")).toContainText("Il faut au moins un point d’apparition");
  await press(page, "Compris");
  await press(page, "Annuler");
  await press(page, "Essayer");
  await party.expectPhase("round");
  expect((await party.room()).members.length).toBeGreaterThanOrEqual(3);
});

test("an import is refused whole or opened, and an unreadable draft is left alone", async ({ page }) => {
  await page.addInitScript(
    (key) => localStorage.setItem(key, '{"format":1,"data":{"sheet":{},"runs":""}}'),
    draftKey,
  );
  await page.goto("gouter/editeur.html");
  await press(page, "Compris");
  const source = "games/gouter/tests/maps/fixtures/first-format";
  const sheet = readFileSync(`${source}/MAP.JSON`, "utf8").replace('"id"', '"musik": "none", "id"');
  const importZip = async (mask: string) => {
    const folder = { "MAP.JSON.txt": Buffer.from(sheet), "Terrain.PNG": readFileSync(mask) };
    const buffer = Buffer.from(zipSync({ cartes: { gâteau: folder } }));
    await press(page, "Ouvrir");
    await page
      .getByLabel("Importer un zip…")
      .setInputFiles({ name: "g.ZIP", mimeType: "application/zip", buffer });
  };

  await importZip("games/gouter/tests/maps/fixtures/png/rgb.png");
  await expect(page.getByRole("dialog")).toContainText("9×9");
  await press(page, "Compris");
  await expect(nameField(page)).toHaveValue("");
  await importZip(`${source}/Terrain.PNG`);
  await expect(page.getByRole("dialog", { name: /avec des remarques/ })).toContainText("musik");
  await press(page, "Compris");
  await expect(nameField(page)).toHaveValue("Le Gâteau à Étages");
  expect(await page.evaluate((key) => localStorage.getItem(key), draftKey)).toContain('"sheet":{}');
});
