import { DuelPage } from "games/duel/tests/browser/duel_page";
import { stackDecks } from "games/duel/tests/browser/stacked_decks";
import type { Pixel } from "games/duel/web/module/types";
import { expect, screens, test } from "web/tests/fixtures";

test.use(screens.phone);

test("a turn by touch: the first tap shows the cost, and the second confirms", async ({ page }) => {
  await stackDecks(page, ["magic-missile", "ward", "ward"]);
  const game = await new DuelPage(page, "finger").open({ teamSize: 2, bot: "random" });
  await game.quickStart();
  const [, ally] = await game.pieces("rubis");
  if (!ally) throw new Error("The team is short");
  await game.touch(ally.at);
  expect((await game.active()).id).toBe(ally.id);

  for (const [tool, action] of [
    [game.button(/^Marcher/), "Marcher"],
    [game.card(0), "Lancer"],
  ] as const) {
    await game.press(tool);
    const [target, points] = [await game.firstOffered(), await game.points()];
    await game.touch(target);
    await expect(page.locator(".tip")).toContainText(`${action} · 1 PA`);
    expect(await game.points()).toBe(points);
    await game.touch(target);
    await game.settle();
    expect(await game.points()).toBe(points - 1);
  }
  await game.press(/^Fin du tour/);
  await game.settle();
  expect((await game.table()).round?.turn).toBe(2);
  await game.press("Options");
  await game.press("Affichage");
  await expect(page.getByRole("radio", { name: "Économe" })).toBeChecked();
});

test("one finger turns the camera, and two move it and pinch", async ({ page }) => {
  const game = await new DuelPage(page, "finger").open();
  await game.quickStart();
  const session = await page.context().newCDPSession(page);
  const slide = async (from: Pixel[], to: Pixel[]) => {
    for (const [type, fingers] of [
      ["touchStart", from],
      ["touchMove", to],
      ["touchEnd", []],
    ] as const)
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: fingers.map(([x, y]) => ({ x, y })),
      });
  };
  const row = async () => {
    const [west, east] = [await game.pixelOf([2, 3]), await game.pixelOf([5, 3])];
    return { middle: (west[0] + east[0]) / 2, length: east[0] - west[0], slope: east[1] - west[1] };
  };
  const before = await row();
  await slide(
    [
      [380, 150],
      [460, 150],
    ],
    [
      [420, 150],
      [500, 150],
    ],
  );
  expect((await row()).middle).toBeGreaterThan(before.middle + 20);
  await slide(
    [
      [380, 150],
      [460, 150],
    ],
    [
      [360, 150],
      [480, 150],
    ],
  );
  expect((await row()).length).toBeGreaterThan(before.length * 1.3);
  expect((await row()).slope).toBeCloseTo(0, 0);
  await slide([[380, 150]], [[440, 150]]);
  expect(Math.abs((await row()).slope)).toBeGreaterThan(10);
});
