// The canvas, the layout over it, and what the page says when it cannot play.
import {
  coveredPedestals,
  loseContext,
  middleRow,
  refuseWebGl,
} from "games/gardiens/tests/browser/board_helpers";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { builtInLevels, readData, simulate } from "games/gardiens/tests/browser/native";
import { lanHost } from "web/build/chromium";
import { expect, screens, test } from "web/tests/fixtures";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("every built-in level's recording gives the native outcome in Chromium", async ({ page }) => {
  const game = new GamePage(page);
  await game.open("niveau=monde1-1");
  for (const level of builtInLevels()) {
    const { outcome, recording } = simulate(level, { seed: 4_000_000_000 });
    const replayed = await page.evaluate((text) => {
      driven.gardiens.putFile("native.json", new TextEncoder().encode(text));
      const { errors } = driven.gardiens.call("resume", { name: "native.json" });
      return { errors, outcome: driven.gardiens.call("outcome", {}) };
    }, recording);
    expect(replayed, level).toEqual({ errors: [], outcome });
  }
});

for (const [name, screen] of Object.entries({
  ...screens,
  phone: { ...screens.phone, deviceScaleFactor: 2 },
})) {
  test.describe(name, () => {
    test.use(screen);

    test("the interface covers no pedestal, even in the corners", async ({ page }) => {
      const game = new GamePage(page);
      const socles = [0.5, 23.5].flatMap((x) => [0.5, 13.5].map((y) => ({ x, y })));
      await game.serveLevel({ ...meadow, socles, heros: true, pouvoirs: true });
      await game.start("niveau=test");
      await expect(page.locator(".pedestal-button")).toHaveCount(socles.length);
      expect(await coveredPedestals(page)).toEqual([]);
    });
  });
}

test("at 1280×720 every level of pixel art is drawn at ×3, with all its pedestals in the clear", async ({
  page,
}) => {
  test.slow();
  const game = new GamePage(page);
  const isPixelArt = (id: string) => JSON.parse(String(readData(`levels/${id}.json`))).style === "pixel";
  for (const level of builtInLevels().filter(isPixelArt)) {
    await game.open(`niveau=${level}`);
    await expect(game.pedestal(0), level).toHaveCSS("width", "48px");
    expect(await coveredPedestals(page), level).toEqual([]);
  }
});

test.describe("at 125% zoom", () => {
  test.use({ viewport: { width: 1024, height: 576 }, deviceScaleFactor: 1.25 });

  test("art pixels are whole device pixels, and clicks land where they point", async ({ page }) => {
    const game = new GamePage(page);
    await game.serveLevel(meadow);
    await game.start("niveau=test");
    const row = await middleRow(page);
    expect(row).toHaveLength(1280);
    const changes = row.flatMap((colour, x) => (x > 0 && colour !== row[x - 1] ? [x % 3] : []));
    expect(new Set(changes).size).toBe(1);
    await game.choose(2, "braise");
    await expect(game.pedestal(2)).toHaveAccessibleName(/Braise/);
  });
});

test("the ambiance button changes the light and nothing else", async ({ page }) => {
  const game = new GamePage(page);
  await game.serveLevel({ ...meadow, ambiance: "doree" });
  await game.start("niveau=test");
  const green = async () => (await middleRow(page)).reduce((sum, colour) => sum + ((colour >> 8) & 255), 0);
  const [day, { hash }] = [await green(), await game.call("outcome", {})];
  await game.button(/Ambiance/).click();
  await game.advance(2);
  await expect(game.button(/Ambiance\s: nuit/)).toBeVisible();
  expect(await green()).toBeLessThan(0.8 * day);
  expect((await game.call("outcome", {})).hash).toBe(hash);
});

test("a lost context comes back with the same picture", async ({ page }) => {
  const game = new GamePage(page);
  await game.serveLevel(meadow);
  await game.start("niveau=test");
  const before = await middleRow(page);
  expect(new Set(before).size).toBeGreaterThan(5);

  await loseContext(page, "#picture", () => expect(page.getByRole("alert")).toContainText("L’image revient"));
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await middleRow(page)).toEqual(before);
  await game.choose(0, "braise");
});

test("the screen's own clock runs the game, in English, on plain http at a LAN address", async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-GB"] }));
  await new GamePage(page).serveLevel(meadow);
  await page.setViewportSize({ width: 800, height: 520 });
  await page.goto(
    `http://${lanHost}:${new URL(baseURL ?? "").port}/gardiens/jeu.html?niveau=test&graine=oops`,
  );
  await expect(page.locator(".start-card")).toContainText("The seed in the address is ignored");
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("button", { name: "Speed" }).click();
  await page.getByRole("button", { name: "Speed" }).click();
  await page.getByRole("button", { name: "Start the wave" }).click();
  await expect(page.locator(".end-card")).toContainText("The castle has fallen", { timeout: 60_000 });
});

test("a browser without WebGL 2 is told so", async ({ page }) => {
  await page.addInitScript(refuseWebGl, "canvas");
  await page.goto("gardiens/jeu.html?niveau=monde1-1");
  await expect(page.getByRole("alert")).toContainText("Il manque WebGL 2");
});

test("a broken level lists all its problems, each with its path", async ({ page }) => {
  const vagues = [[{ type: "gluan", nombre: -1, ecart: 1, delai: 0 }]];
  await new GamePage(page).serveLevel({ ...meadow, or: "<img src=x>", vagues });
  await page.goto("gardiens/jeu.html?niveau=test");
  const problems = page.getByRole("list", { name: "À corriger" });
  await expect(problems.locator("code")).toHaveText(["or", "vagues[0][0].type", "vagues[0][0].nombre"]);
  await expect(problems).toContainText("gluant");
  await expect(problems.locator("img")).toHaveCount(0);
});

test("an unknown level is named, with a way back to the map", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 40[04]/);
  for (const id of ["monde9-9", "../numbers"]) {
    await page.goto(`gardiens/jeu.html?${new URLSearchParams({ niveau: id })}`);
    await expect(page.getByRole("alert")).toContainText(`Niveau introuvable${id}`);
  }
  await page.goto("gardiens/jeu.html?niveau=fichier");
  await expect(page.getByRole("alert")).toContainText("Ouvre d’abord ton fichier");
  await expect(page.getByRole("link", { name: "Carte des époques" })).toBeVisible();
});
