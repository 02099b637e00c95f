// Whole levels and the arena, by finger, keyboard and mouse.
import type { Page } from "@playwright/test";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { readData, simulate } from "games/gardiens/tests/browser/native";
import type { Point } from "games/gardiens/web/module/types";
import { expect, screens, test } from "web/tests/fixtures";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function winFirstLevel(game: GamePage): Promise<void> {
  const native = simulate("monde1-1");
  await game.start("niveau=monde1-1&graine=1");
  await game.reenact(native.decisions);
  await expect(await game.awaitEndCard()).toContainText("Victoire");
  expect(await game.call("outcome", {})).toEqual(native.outcome);
}

async function decisionsOf(game: GamePage): Promise<unknown[][]> {
  const timed: unknown[][] = JSON.parse(await game.call("recording", {})).decisions;
  return timed.map((entry) => entry.slice(1));
}

const near = (name: string, { x, y }: Point) => [name, expect.closeTo(x, 0), expect.closeTo(y, 0)];

test("a level can be won by keyboard alone", ({ page }) => winFirstLevel(new GamePage(page, "keyboard")));

test("the arena plays through a blessing, with both powers and the hero, to a kept score", async ({
  page,
}) => {
  test.slow();
  const game = new GamePage(page);
  const { decisions } = simulate("arene-pixel");
  const clickGround = async (at: Point) => {
    const { x, y } = await game.toScreen(at);
    await page.mouse.click(x, y);
  };
  await game.start("niveau=arene-pixel&graine=99");
  expect(JSON.parse(await game.call("recording", {})).graine, "the ranked seed").not.toBe(99);

  await page.keyboard.press("1");
  await expect(page.locator(".bubble")).toContainText("Seulement pendant une vague");
  await page.keyboard.press("o");
  await expect(page.locator(".bubble")).toContainText("niveau 4");

  const firstLaunch = decisions.findIndex(([name]) => name === "lancerVague");
  await game.reenact(decisions.slice(0, firstLaunch));
  await game.launch();
  await game.advance(5);
  const { sighted, hero } = await game.status();
  const [leader] = sighted;
  if (!leader || !hero) throw new Error("the arena has no monster in sight, or no hero");
  await page.keyboard.press("2");
  await game.button("Météore").click();
  await clickGround(leader.at);
  await expect(game.button("Météore")).toContainText("0/1");
  await expect(game.button("Grand froid")).toContainText("60");
  await clickGround(hero.at);
  await clickGround(leader.at);
  expect((await decisionsOf(game)).slice(-3)).toEqual([
    ["lancerGrandFroid"],
    near("lancerMeteore", leader.at),
    near("envoyerHeros", leader.at),
  ]);
  await game.finishWave();

  // Whatever it can afford, until the first blessing.
  const blessings = page.locator(".blessing-choice");
  while (!(await blessings.first().isVisible())) {
    const pedestals = (await game.call("pedestals", {})).sort((a, b) => a.rank - b.rank);
    const open = pedestals.find(({ offers }) => offers[0]?.refusal === null);
    if (open) await game.choose(open.id, open.guardian ? "upgrade" : "braise");
    else await game.reenact([["lancerVague"]]);
    expect((await game.status()).phase).toBe("preparing");
  }
  await expect(blessings).toHaveCount(3);
  const { blessingsOffered, wavesHeld } = await game.status();
  // The last two are the browser's, to change tabs.
  for (const key of ["Space", "Control+1", "Alt+3"]) await page.keyboard.press(key);
  await page.keyboard.press("2");
  expect((await game.status()).blessings).toEqual([blessingsOffered[1]]);
  await expect(page.getByRole("list", { name: "Bénédictions" }).getByRole("listitem")).toHaveCount(1);
  await expect(page.locator(".record-counter.gold")).toContainText(String(wavesHeld));

  for (const { id, guardian } of await game.call("pedestals", {}))
    if (guardian) await game.choose(id, "sell");
  while ((await game.status()).phase === "preparing") await game.reenact([["lancerVague"]]);
  const card = await game.awaitEndCard();
  await expect(game.button(/Retenter/)).toHaveCount(0);
  await card.getByRole("textbox").fill("<b>Zoé</b>");
  await page.keyboard.press("Enter");
  await expect(card.getByRole("row", { name: "<b>Zoé</b>" })).toBeVisible();

  const { waves } = await game.call("outcome", {});
  await page.reload();
  await expect(page.locator(".start-card")).toContainText(new RegExp(`Zoé</b> ${waves}\\svagues`));
});

test("a hero who has learnt them casts Onde de choc and Bond", async ({ page }) => {
  const game = new GamePage(page);
  const numbers = JSON.parse(readData("numbers.json").toString());
  numbers.heros.ondeDeChoc.niveau = 1;
  numbers.heros.bond.niveau = 1;
  await page.route("**/data/numbers.json", (route) => route.fulfill({ json: numbers }));
  await game.serveLevel({ ...meadow, heros: true });
  await game.start("niveau=test");
  await game.launch();

  const spot = { x: 8, y: 7.5 };
  const { x, y } = await game.toScreen(spot);
  await page.keyboard.press("o");
  await game.button("Bond").click();
  await page.mouse.click(x, y, { button: "right" });
  await expect(game.button("Bond")).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("b");
  await page.mouse.click(x, y);
  expect(await decisionsOf(game)).toEqual([["lancerVague"], ["ondeDeChoc"], near("sauterHeros", spot)]);

  await game.advance(1.5);
  await game.button("Onde de choc").click();
  await expect(page.locator(".bubble")).toContainText(`Encore ${numbers.heros.ondeDeChoc.recharge - 1}`);
});

test("a power can be aimed by keyboard", async ({ page }) => {
  const game = new GamePage(page, "keyboard");
  await game.serveLevel({ ...meadow, heros: true });
  await game.start("niveau=test");
  const { x, y } = (await game.status()).hero?.at ?? { x: 0, y: 0 };
  for (const key of ["h", "ArrowLeft", "ArrowLeft", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  expect(await decisionsOf(game)).toEqual([["envoyerHeros", x - 1, y - 0.5]]);
});

test.describe("on a phone", () => {
  test.use({ ...screens.phone, deviceScaleFactor: 2 });

  async function drag(page: Page, from: Point, to: Point): Promise<void> {
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a level can be won by touch", ({ page }) => winFirstLevel(new GamePage(page, "finger")));

  test("a tap near a pedestal opens a wheel inside the screen, and one tap buys nothing", async ({
    page,
  }) => {
    const game = new GamePage(page, "finger");
    await game.serveLevel({ ...meadow, gardiens: undefined, socles: [{ x: 2.5, y: 1.5 }] });
    await game.start("niveau=test");
    const { x, y } = await game.toScreen({ x: 3.3, y: 1.8 });
    await page.touchscreen.tap(x, y);
    const spokes = page.locator(".spoke");
    await expect(spokes).toHaveCount(7);
    for (const spoke of await spokes.all()) await expect(spoke).toBeInViewport({ ratio: 1 });

    await game.choice("givrine").tap();
    await expect(page.locator(".wheel-sheet")).toContainText("Givrine");
    await game.choice("braise").tap();
    await expect(game.gold).toHaveText("150");
    await game.choice("braise").tap();
    await expect(game.gold).toHaveText("80");
  });

  test("a finger drags the hero, and aims the meteor where it lifts", async ({ page }) => {
    const game = new GamePage(page, "finger");
    await game.serveLevel({ ...meadow, heros: true, pouvoirs: true });
    await game.start("niveau=test");
    const hero = (await game.status()).hero?.at ?? { x: 0, y: 0 };
    const spot = { x: 13, y: 11 };
    await drag(page, await game.toScreen(hero), await game.toScreen(spot));
    await game.launch();

    await game.button("Météore").tap();
    await expect(page.locator(".bubble")).toContainText("Touche le chemin");
    await game.button("Annuler").tap();
    await game.button("Météore").tap();
    await drag(page, await game.toScreen(hero), await game.toScreen(spot));
    expect(await decisionsOf(game)).toEqual([
      near("envoyerHeros", spot),
      ["lancerVague"],
      near("lancerMeteore", spot),
    ]);
    await game.button("Météore").tap();
    await expect(page.locator(".bubble")).toContainText("Plus de Météore");
  });

  test("nothing goes under a notch, and the menu offers the full screen", async ({ page }) => {
    const insets = { left: 47, right: 47, bottom: 21 };
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const game = new GamePage(page, "finger");
    await game.start("niveau=arene-pixel");
    const { width, height } = screens.phone.viewport;
    for (const button of await page.getByRole("button").all()) {
      const box = await button.evaluate((element) => element.getBoundingClientRect().toJSON());
      expect(box.left).toBeGreaterThanOrEqual(insets.left);
      expect(box.right).toBeLessThanOrEqual(width - insets.right);
      expect(box.bottom).toBeLessThanOrEqual(height - insets.bottom);
    }

    await game.button("Menu").tap();
    await game.button("Plein écran").tap();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  });

  test("held upright, the game pauses and asks to be turned", async ({ page }) => {
    const game = new GamePage(page, "finger");
    await game.serveLevel(meadow);
    await game.start("niveau=test");
    await game.launch();
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.getByRole("alert")).toContainText("Tourne ton téléphone");
    await game.advance(1);
    await page.setViewportSize(screens.phone.viewport);
    await game.button("Reprendre").tap();
    await game.advance(1);
    expect((await game.call("outcome", {})).steps).toBe(60);
  });
});
