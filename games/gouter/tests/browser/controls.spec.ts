import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import { expect, screens, test } from "web/tests/fixtures";
import { store } from "web/tests/stored";

test.use(smallScreen);

test("keys and the mouse play, let go on blur, and can be changed", async ({ page }) => {
  const game = await new PartyPage(page).open();
  await game.enter("Zoé");
  const { keyboard, mouse } = page;

  await keyboard.down("KeyA");
  await keyboard.down("Space");
  await game.expectHeld(["left", "jump"]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.expectHeld([]);
  for (const key of ["KeyA", "Space"]) await keyboard.up(key);
  await expect(page.getByRole("region", { name: "Commandes" })).toContainText("WASD");

  await keyboard.down("ArrowDown");
  await keyboard.down("KeyJ");
  await game.expectHeld(["down", "attack"]);
  expect(await game.aimDegrees()).toBe(90);
  for (const key of ["ArrowDown", "KeyJ"]) await keyboard.up(key);

  await mouse.move(2, 250);
  await mouse.down();
  await mouse.down({ button: "right" });
  await game.expectHeld(["attack", "special"]);
  await expect.poll(async () => Math.abs(await game.aimDegrees())).toBeGreaterThan(90);
  await mouse.up({ button: "right" });
  await page.waitForFunction(() => (party.gouter.glance()?.fighters[0]?.attackCharge ?? 100) < 100);
  await mouse.up();

  await keyboard.press("Escape");
  await game.press("Options");
  await game.press(/^Touches$/);
  await game.press("Sauter : Espace");
  await keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("sert déjà");
  await keyboard.press("KeyF");
  await expect(game.button("Bougie : Espace")).toBeVisible();
  await page.reload();
  await game.expectPhase("warm-up");
  await keyboard.down("KeyF");
  await game.expectHeld(["jump"]);

  await keyboard.press("Enter");
  await game.expectPhase("countdown");
});

test("what format 1 stored still loads, and M switches the sound", async ({ page }) => {
  const fixture = JSON.parse(
    readFileSync("games/gouter/tests/browser/fixtures/stored_format_1.json", "utf8"),
  );
  await store(
    page,
    Object.fromEntries(Object.entries(fixture).map(([key, data]) => [key, JSON.stringify(data)])),
  );
  const game = await new PartyPage(page).open("gouter/?salle=mercredi");
  await expect(game.button("Reprendre ma place")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveValue("Zoé");
  await expect(game.button("Le Chat")).toHaveAttribute("aria-pressed", "true");
  await game.press("Options");
  await game.press(/^Touches$/);
  await expect(game.button("Sauter : V")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(screens.phone);

  test("one thumb runs while the other attacks and aims", async ({ page, context }) => {
    const game = await new PartyPage(page, "finger").open();
    await game.enter("Zoé");
    const screen = await context.newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: [number, number][]) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    const { x = 0, y = 0 } = (await page.locator("[data-action=attack]").boundingBox()) ?? {};

    await touch("touchStart", [200, 250]);
    await touch("touchMove", [140, 245]);
    await game.expectHeld(["left"]);
    await touch("touchStart", [140, 245], [x + 40, y + 40]);
    await touch("touchMove", [140, 245], [x + 40, y - 20]);
    await game.expectHeld(["left", "attack"]);
    await expect.poll(() => game.aimDegrees()).toBe(-90);
    // The stick has followed the thumb: there is no long way back.
    await touch("touchMove", [215, 245], [x + 40, y - 20]);
    await game.expectHeld(["right", "attack"]);
    await touch("touchEnd");
    await game.expectHeld([]);
  });
});

declare global {
  var pads: { index: number; connected: boolean; axes: number[]; buttons: { pressed: boolean }[] }[];
}

const padButtons = { a: 0, b: 1, x: 2, rb: 5, select: 8, start: 9, down: 13 };

/** Holds it for one frame. */
function pressPad(page: Page, pad: number, button: keyof typeof padButtons): Promise<void> {
  return page.evaluate(
    ([index = 0, number = 0]) => {
      for (const pressed of [true, false]) {
        pads[index]?.buttons.splice(number, 1, { pressed });
        party.tick(0, false);
      }
    },
    [pad, padButtons[button]],
  );
}

test("a gamepad walks the menus and plays, and a second one joins as another player", async ({ page }) => {
  await page.addInitScript(() => {
    const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
    globalThis.pads = [0, 1].map((index) => ({
      index,
      connected: true,
      axes: [0, 0, 0, 0],
      buttons: buttons(),
    }));
    Object.assign(navigator, { getGamepads: () => pads });
  });
  const game = await new PartyPage(page).open();
  await expect(game.button("Jouer entre amis")).toBeVisible();
  for (const button of ["a", "down", "a"] as const) await pressPad(page, 0, button);
  await expect(page.getByRole("heading", { name: "Les goûters du coin" })).toBeVisible();
  await pressPad(page, 0, "b");
  await expect(game.button("Jouer entre amis")).toBeVisible();
  for (const button of ["a", "a"] as const) await pressPad(page, 0, button);
  await game.expectPhase("warm-up");

  for (const pad of [0, 1]) await pressPad(page, pad, "a");
  await expect.poll(() => game.own()).toHaveLength(2);
  await page.evaluate(() => {
    pads[0]?.axes.splice(0, 4, 1, 0, 0, -1);
    pads[1]?.axes.splice(0, 4, -1, 0, 0, 0);
  });
  await game.expectHeld(["right"], 0);
  await game.expectHeld(["left"], 1);
  expect([await game.aimDegrees(0), await game.aimDegrees(1)]).toEqual([-90, 180]);

  const [first, second] = await game.own();
  await pressPad(page, 1, "rb");
  await pressPad(page, 1, "start");
  await expect
    .poll(() => game.own())
    .toMatchObject([{ isReady: false, character: first?.character }, { isReady: true }]);
  expect((await game.own())[1]?.character).not.toBe(second?.character);

  await page.reload();
  await game.expectPhase("warm-up");
  await pressPad(page, 0, "a");
  await page.evaluate(() => pads[0]?.axes.splice(0, 1, 1));
  await game.expectHeld(["right"], 0);

  await pressPad(page, 0, "select");
  await expect(game.button("Reprendre")).toBeVisible();
  await game.expectHeld([], 0);
  await pressPad(page, 0, "b");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.evaluate(() => pads.pop());
  await expect.poll(() => game.own()).toHaveLength(1);
});
