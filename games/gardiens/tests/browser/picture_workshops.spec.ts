import { loseContext } from "games/gardiens/tests/browser/board_helpers";
import { measured } from "games/gardiens/tests/browser/native";
import { isMagenta, PictureWorkshop, shareOf } from "games/gardiens/tests/browser/picture_workshop";
import { test } from "games/gardiens/tests/browser/studio";
import { expect, screens } from "web/tests/fixtures";

test.use({ ...screens.phone, contextOptions: { reducedMotion: "reduce" } });

test("an ambiance turned up burns, turned down darkens, and reaches the game", async ({ page, studio }) => {
  const lights = new PictureWorkshop(page, studio.origin);
  await lights.open("lumieres.html?ambiance=midi");
  type Plates = { rows: { ambiance: string; meanLuma: number }[] };
  const noon = measured<Plates>("exposure", "monde1-1", "--style", "pixel").rows.find(
    ({ ambiance }) => ambiance === "midi",
  );
  expect(await lights.figure("luma")).toBeCloseTo(noon?.meanLuma ?? 0, 1.7);

  const brightness = page.getByRole("slider", { name: "Clarté" });
  await brightness.fill("1.5");
  expect(await lights.figure("burnt")).toBeGreaterThan(5);
  await expect(lights.measure("burnt").getByRole("img")).toHaveAccessibleName("à corriger");
  const zebras = () => shareOf(lights.scene, (red, green) => red > 240 && green < 120);
  await loseContext(page, "#scene", () => expect(page.getByText("carte graphique")).toBeVisible());
  await expect.poll(zebras).toBeGreaterThan(0.01);

  await lights.review("Planche des 4 ambiances", (dialog) =>
    expect(dialog.getByRole("button", { name: "atelier-monde1-1-pixel.png" })).toBeVisible(),
  );
  await lights.review("Tour complet", (dialog) =>
    expect(dialog.getByRole("row").nth(1)).toContainText(/1-1.*Pixel art.*Midi/),
  );

  await brightness.fill("0.2");
  expect(await lights.figure("luma")).toBeLessThan(0.25);
  const game = await lights.saveAndPlay();
  expect(await shareOf(game, (_, green) => green < 80)).toBeGreaterThan(0.7);
});

test("a road's recipe is measured as it is edited, and reaches the game", async ({ page, studio }) => {
  const textures = new PictureWorkshop(page, studio.origin);
  await textures.open("textures.html");
  const [clumping, luma] = [await textures.figure("clumping"), await textures.figure("luma")];

  await textures.choose("Ajouter : Couches", "Trous");
  await textures.press("Retirer : Trous");
  await textures.choose("Ajouter : Couches", "Couleurs au hasard");
  const noise = page.getByRole("group", { name: "Couleurs au hasard" }).last();
  await noise.getByRole("combobox", { name: "Rampe" }).selectOption("cailloux");
  expect(await textures.figure("clumping")).toBeLessThan(clumping - 0.1);
  await expect(textures.measure("clumping").getByRole("img")).toHaveAccessibleName("à regarder");
  await expect(page.getByRole("button", { name: "Chemin, modifié" })).toBeAttached();
  await noise.getByRole("button", { name: "Retirer" }).click();

  await page.getByRole("group", { name: "Fond" }).locator("input").fill("#ff00ff");
  expect(await textures.figure("luma")).toBeLessThan(luma - 0.2);
  await expect.poll(() => shareOf(textures.scene, isMagenta)).toBeGreaterThan(0.05);
  await textures.press("Avant");
  await expect.poll(() => shareOf(textures.scene, isMagenta)).toBeLessThan(0.005);

  for (const [name, file] of [
    ["Planche des textures", "textures-planche-pixel.png"],
    ["Avant / après", "textures-avant-apres-pixel-monde1-1.png"],
  ] as const)
    await textures.review(name, (dialog) => expect(dialog.getByRole("button", { name: file })).toBeVisible());
  expect(await shareOf(await textures.saveAndPlay(), isMagenta)).toBeGreaterThan(0.02);
});

test("a monster painted like the road is hard to see, and its new look reaches the game", async ({
  page,
  studio,
}) => {
  const models = new PictureWorkshop(page, studio.origin);
  const paint = async (color: string) => {
    for (const name of ["Clair", "Peau", "Foncé"]) await page.getByLabel(name, { exact: true }).fill(color);
  };
  await models.open("modeles.html?modele=gluant&ambiance=midi");
  const gap = await models.figure("usual");
  await expect(models.measure("lookalike")).toContainText("ΔE");
  await paint("#dcc290");
  expect(await models.figure("usual")).toBeLessThan(gap / 2);

  const isGreen = (red: number, green: number, blue: number) => green > Math.max(red, blue) + 25;
  expect(await shareOf(models.scene, isGreen)).toBeGreaterThan(0.2);
  await models.choose("Vision", "Deutéranopie");
  await expect.poll(() => shareOf(models.scene, isGreen)).toBeLessThan(0.02);

  await paint("#ff00ff");
  await models.choose("Modèle", "Braise (niveau 1)");
  await models.choose("Ajouter : Accessoires", "Couronne");
  await page.getByRole("button", { name: /couleur.*Couronne/ }).click();
  await expect(page.getByRole("group", { name: "Couronne" }).getByLabel("Couleur")).toBeVisible();
  await models.expectEveryWord();
  await models.review("Avant / après", (dialog) =>
    expect(dialog.getByRole("button", { name: "modeles-avant-apres-pixel-braise-1.png" })).toBeVisible(),
  );
  expect(await shareOf(await models.saveAndPlay(), isMagenta)).toBeGreaterThan(0.0005);
});
