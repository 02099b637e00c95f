import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { expect, screens, test } from "web/tests/fixtures";

test.use({ contextOptions: { reducedMotion: "reduce" } });

let game: GamePage;
test.beforeEach(async ({ page }) => {
  game = new GamePage(page);
  await game.serveLevel(meadow);
  await game.start("niveau=test&graine=1");
});

test("a greyed guardian says why, and unlocks as the gold comes in", async ({ page }) => {
  await game.choose(1, "braise");
  await game.advance(0.1);
  await expect(page.locator(".floating")).toHaveText("-70");
  await game.choose(0, "givrine");
  await game.launch();
  await game.pedestal(2).click();
  await expect(game.choice("prisme")).toContainText("Arrive à la vague 4");
  await expect(game.choice("grondin")).toContainText("Il manque 115 pièces");
  await game.choice("grondin").click({ force: true });
  await expect(game.gold).toHaveText("5");

  await game.finishWave();
  await expect(game.choice("braise")).toContainText("Il manque 17 pièces");
  await game.launch();
  await game.pedestal(2).click();
  await game.finishWave();
  await expect(game.choice("braise")).toBeEnabled();
});

test("an upgrade shows before and after; a purchase comes back whole only until the wave", async ({
  page,
}) => {
  await game.choose(1, "braise");
  await game.pedestal(1).click();
  await expect(page.locator(".pedestal-menu .stats")).toContainText("Dégâts9 devient 14");
  await game.choice("upgrade").click();
  await expect(game.gold).toHaveText("10");
  await expect(game.pedestal(1)).toHaveAccessibleName(/Braise ardente/);

  await game.choose(1, "takeBack");
  await expect(game.gold).toHaveText("80");
  await game.launch();
  await game.pedestal(1).click();
  await expect(game.choice("takeBack")).toHaveCount(0);
  await game.choice("sell").click();
  await expect(game.gold).toHaveText("122");
});

test("speed changes the steps in a second, and the screen's rate does not", async () => {
  await game.launch();
  const stepsIn = async (seconds: number, rate: number) => {
    const before = (await game.call("outcome", {})).steps;
    await game.advance(seconds, rate);
    return (await game.call("outcome", {})).steps - before;
  };
  expect(await stepsIn(1, 60)).toBe(60);
  expect(await stepsIn(1, 120)).toBe(60);
  expect(await stepsIn(60, 1 / 60), "a frame after a long stall").toBe(15);
  await game.button("Vitesse ×1").click();
  await game.button("Vitesse ×2").click();
  expect(await stepsIn(1, 144)).toBe(180);
});

test("the battle waits for a pause, a hidden tab, the menu and the options", async ({ page }) => {
  await game.launch();
  const isMoving = async () => {
    const before = (await game.call("outcome", {})).steps;
    await game.advance(0.2);
    return (await game.call("outcome", {})).steps > before;
  };
  await game.button("Pause").click();
  expect(await isMoving()).toBe(false);
  await game.button("Reprendre").click();
  expect(await isMoving()).toBe(true);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  expect(await isMoving()).toBe(false);
  await page.keyboard.press("p");
  expect(await isMoving()).toBe(true);

  await page.keyboard.press("Escape");
  expect(await isMoving()).toBe(false);
  await game.button("Options").click();
  expect(await isMoving()).toBe(false);
  await page.keyboard.press("Escape");
  expect(await isMoving()).toBe(true);
});

test("arrows go from pedestal to pedestal, and shortcuts work on an AZERTY keyboard", async ({ page }) => {
  // On AZERTY the key of 1 gives "&" without Shift, and Z is where QWERTY has W.
  const strike = (key: string, code: string, ctrlKey = false) =>
    page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey });
  await page.keyboard.press("ArrowRight");
  await expect(game.pedestal(1), "the one that sees most path").toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(game.pedestal(3)).toBeFocused();

  await page.keyboard.press("Enter");
  await strike("&", "Digit1");
  await expect(game.pedestal(3)).toHaveAccessibleName(/Braise/);
  await expect(game.pedestal(3)).toBeFocused();
  await strike("w", "KeyZ");
  await expect(game.gold).toHaveText("80");
  await strike("z", "KeyW", true);
  await expect(game.gold).toHaveText("150");
});

test("Space launches the wave, whichever button was clicked last", async ({ page }) => {
  await game.button("Vitesse ×1").click();
  await page.keyboard.press("Space");
  expect((await game.status()).phase).toBe("fighting");
  await expect(game.button("Vitesse ×2")).toBeVisible();
});

test("the pause's sign stays off the field, on a desktop and on a phone", async ({ page }) => {
  await page.keyboard.press("p");
  const overlapsField = (part: Element) => {
    const field = document.querySelector("#clear-area")?.getBoundingClientRect();
    const { top, left } = part.getBoundingClientRect();
    return !field || (top < field.bottom && left < field.right);
  };
  for (const { viewport } of [screens.desktop, screens.phone]) {
    await page.setViewportSize(viewport);
    for (const part of ["p", "button"])
      expect(await page.locator(`.pause-sign > ${part}`).evaluate(overlapsField), part).toBe(false);
  }
});
