// The cartoon and voxel styles in the game page. Software draws them slowly: few frames, and small.
import type { Page } from "@playwright/test";
import {
  coloursOf,
  coveredPedestals,
  loseContext,
  middleRow,
} from "games/gardiens/tests/browser/board_helpers";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { inFormat1, optionsKey } from "games/gardiens/tests/browser/map_helpers";
import type { Point } from "games/gardiens/web/module/types";
import { expect, screens, test } from "web/tests/fixtures";
import { store, stored } from "web/tests/stored";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const corners = [0.5, 23.5].flatMap((x) => [0.5, 13.5].map((y) => ({ x, y })));
const level = { ...meadow, style: "cartoon", heros: true, socles: [...meadow.socles, ...corners] };

async function startInEconomy(game: GamePage): Promise<void> {
  await store(game.page, { "recre.options": inFormat1({ quality: "economy" }) });
  await game.serveLevel(level);
  await game.start("niveau=test");
}

const eraOf = (page: Page) => page.locator("html").getAttribute("data-era");

/** Points at the picture itself, whatever buttons lie over it. */
async function expectPicking(game: GamePage, manner: string): Promise<void> {
  const { page } = game;
  const pointAt = async (at: Point, height: number) => {
    const { x, y } = await game.toScreen(at, height);
    await (game.hand === "finger" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  };
  expect(await coveredPedestals(page), manner).toEqual([]);
  for (const id of [1, 4, 7]) {
    const at = level.socles[id] ?? { x: 0, y: 0 };
    const [button, stone] = [await game.pedestal(id).boundingBox(), await game.toScreen(at)];
    const centre = button && [button.x + button.width / 2, button.y + button.height / 2];
    expect(centre, manner).toEqual([expect.closeTo(stone.x, -0.5), expect.closeTo(stone.y, -0.5)]);
    await pointAt(at, 0.2);
    await expect(game.pedestal(id), manner).toHaveAttribute("aria-expanded", "true");
    await page.keyboard.press("Escape");
  }
  await pointAt((await game.status()).hero?.at ?? { x: 0, y: 0 }, 0.7);
  await expect(page.locator(".power-walk > button"), manner).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
}

test.describe("with a mouse", () => {
  test.use({ viewport: { width: 1024, height: 520 } });

  test("clicks pick pedestals and the hero in each style and camera", async ({ page }) => {
    const game = new GamePage(page);
    await startInEconomy(game);
    await expectPicking(game, "cartoon");
    await game.restage(() => game.button(/Style\s: cartoon/).click());
    await expectPicking(game, "voxel");
    const inGameView = await game.pedestal(4).boundingBox();
    await game.restage(() => game.button(/Caméra\s: vue de jeu/).click());
    expect(await game.pedestal(4).boundingBox()).not.toEqual(inGameView);
    await expectPicking(game, "cinema");
    expect(await stored(page, optionsKey)).toContain('"camera":"cinema"');
  });
});

test.describe("with a finger", () => {
  test.use({ ...screens.phone, deviceScaleFactor: 2 });

  test("taps pick them too, and economy draws one pixel a CSS pixel", async ({ page }) => {
    const game = new GamePage(page, "finger");
    const chooseInMenu = async (entry: RegExp) => {
      await game.button("Menu").tap();
      await game.restage(() => page.locator(".game-menu").getByRole("button", { name: entry }).tap());
      await game.button("Reprendre").tap();
    };
    await startInEconomy(game);
    await expect(page.locator("#picture")).toHaveAttribute("width", "844");
    await expectPicking(game, "cartoon");
    await chooseInMenu(/Style/);
    await expectPicking(game, "voxel");
    await chooseInMenu(/Caméra/);
    await expectPicking(game, "cinema");
    await chooseInMenu(/Style/);
    await expect(page.locator("#picture")).toHaveAttribute("width", "1688");
  });
});

test.describe("in a small window", () => {
  test.use({ viewport: { width: 560, height: 320 } });

  test("a change of style or quality in battle changes the look and not the game", async ({ page }) => {
    const game = new GamePage(page);
    await game.serveLevel(meadow);
    await game.start("niveau=test");
    await game.choose(0, "braise");
    await game.launch();
    await game.advance(4);
    const outcome = await game.call("outcome", {});
    const look = async () => ({
      row: String(await middleRow(page)),
      font: await page.locator(".gold-counter").evaluate((counter) => getComputedStyle(counter).fontFamily),
    });

    const looks = [await look()];
    for (const era of ["cartoon", "voxel"]) {
      await game.restage(() => page.keyboard.press("s"));
      expect(await eraOf(page)).toBe(era);
      looks.push(await look());
    }
    expect(new Set(looks.map(({ row }) => row)).size).toBe(3);
    expect(new Set(looks.map(({ font }) => font)).size).toBe(3);

    const inFull = await game.call("frameStats", {});
    await page.keyboard.press("Escape");
    await game.button("Options").click();
    await game.button("Affichage").click();
    await game.restage(() => page.getByRole("radio", { name: "Économe" }).check());
    expect((await game.call("frameStats", {})).triangles).toBeLessThan(inFull.triangles);
    await page.keyboard.press("Escape");

    await game.restage(() => page.keyboard.press("s"));
    expect(await look()).toEqual(looks[0]);
    expect(await game.call("outcome", {})).toEqual(outcome);
  });

  test("a lost context comes back in each 3D style, and takes portraits again", async ({ page }) => {
    const game = new GamePage(page);
    const alert = page.getByRole("alert");
    await startInEconomy(game);
    for (const era of ["cartoon", "voxel"]) {
      if (era !== (await eraOf(page))) await game.restage(() => page.keyboard.press("s"));
      const before = await middleRow(page);
      expect(new Set(before).size, era).toBeGreaterThan(20);
      await loseContext(page, "#picture", () => expect(alert).toContainText("L’image revient"));
      await expect(alert).toBeHidden();
      expect(await middleRow(page), era).toEqual(before);
      await game.pedestal(1).click();
      expect(await coloursOf(game.choice("braise").locator("canvas.developed")), era).toBeGreaterThan(50);
      await page.keyboard.press("Escape");
    }
  });
});
