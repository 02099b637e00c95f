import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { PictureWorkshop } from "games/gardiens/tests/browser/picture_workshop";
import { test } from "games/gardiens/tests/browser/studio";
import { expect, screens } from "web/tests/fixtures";

test.use({ ...screens.phone, contextOptions: { reducedMotion: "reduce" } });

const path = "pixel/ambiances.json";
const format1 = readFileSync("games/gardiens/tests/browser/fixtures/workshop_edits_format_1.json", "utf8");

test("edits of format 1 come back, and a save loses nothing that was changed by hand", async ({
  page,
  studio,
}) => {
  const file = JSON.parse(readFileSync(`games/gardiens/data/${path}`, "utf8"));
  const editByHand = (noon: object) => {
    Object.assign(file.midi, noon);
    mkdirSync(`${studio.folder}/pixel`, { recursive: true });
    writeFileSync(`${studio.folder}/${path}`, JSON.stringify(file));
  };
  const savedNoon = () => studio.read<{ midi: object }>(path).midi;
  editByHand({ clarte: 1, saturation: 1 });
  await page.goto(`${studio.origin}/server.json`);
  await page.evaluate((text) => localStorage.setItem("recre.gardiens.workshop-edits", text), format1);

  const lights = new PictureWorkshop(page, studio.origin);
  await lights.open("lumieres.html?ambiance=midi");
  await expect(page.getByRole("alert")).toContainText("midi.saturation");
  editByHand({ vent: 0.25 });
  await lights.press("Enregistrer dans le jeu");
  await expect(page.locator(".save-status")).toContainText("Enregistré");
  expect(savedNoon()).toMatchObject({ clarte: 0.5, saturation: 1, vent: 0.25 });

  const brightness = page.getByRole("slider", { name: "Clarté" });
  await brightness.fill("0.7");
  editByHand({ clarte: 0.9 });
  await lights.press("Enregistrer dans le jeu");
  await expect(page.getByRole("dialog")).toContainText("midi.clarte");
  expect(savedNoon()).toMatchObject({ clarte: 0.9 });
  await expect(brightness).toHaveValue("0.7");
});
