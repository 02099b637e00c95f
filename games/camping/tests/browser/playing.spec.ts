import {
  aCard,
  carry,
  catchUp,
  drag,
  endsOf,
  gameWhere,
  keep,
  litTargets,
  moveOf,
  rehearse,
  settled,
  sitAt,
  slotAt,
  targetAt,
} from "games/camping/tests/browser/campsite";
import { readyModule } from "games/camping/tests/browser/node_module";
import type { Move } from "games/camping/web/module/types";
import { expect, screens, test } from "web/tests/fixtures";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.beforeEach(({ page }) => rehearse(page));

const defences = { cards: [aCard("defense", 2)] };

/** Blue's moves in the shortest game that the aggressive bot wins against the easy one, over a few seeds. */
async function shortVictory() {
  const camping = await readyModule();
  const games = Array.from({ length: 30 }, (_, seed) => {
    camping.call("start", { seed, specials: { blue: "headache" } });
    const moves: Move[] = [];
    let view = camping.call("view", {});
    while (!view.outcome) {
      const isBlue = view.toMove === "blue";
      const move = moveOf(camping, isBlue ? "aggressive" : "easy", seed + view.turn);
      if (isBlue) moves.push(move);
      view = camping.call("play", move).view;
    }
    return { seed, moves, view };
  });
  const won = games.filter(
    ({ view }) => view.outcome?.winner === "blue" && view.outcome.by === "all-pitches",
  );
  return won.reduce((best, game) => (game.moves.length < best.moves.length ? game : best));
}

test("a whole game is played by dragging, and ends as the rules have it", async ({ page }) => {
  const { seed, moves, view } = await shortVictory();
  await rehearse(page, { pace: 0, seed });
  await page.goto("camping/");
  await page.getByRole("radio", { name: "Mal de crâne" }).check();
  await page.getByRole("button", { name: "Planter la tente" }).click();
  const lesson = page.getByRole("dialog", { name: "Haute saison" });
  let lessons = 0;
  for (const move of moves) {
    const stop = await page.waitForFunction(
      () => document.querySelector("[data-phase=choosing], dialog")?.tagName,
    );
    if ((await stop.jsonValue()) === "DIALOG") {
      lessons++;
      await lesson.getByRole("button", { name: "Compris" }).click();
      await settled(page);
    }
    await drag(page, move);
  }
  expect(lessons).toBe(1);
  const ending = page.getByRole("dialog", { name: "Victoire" });
  await expect(ending).toContainText(`27 à 0, au tour ${view.turn}`);
  await ending.getByRole("button", { name: "Retour à l’accueil" }).click();
  await expect(page.getByRole("button", { name: "Planter la tente" })).toBeVisible();
});

test("a card lights its legal targets alone, and is refused elsewhere with the reason", async ({ page }) => {
  const camping = await gameWhere(({ turn }) => turn === 4, defences);
  const view = camping.call("view", {});
  const enemys = view.pitches.findIndex(({ owner }) => owner === "red");
  await sitAt(page, camping);
  const hash = camping.call("hash", {});

  await carry(page, { slot: 2, target: enemys });
  expect(await litTargets(page)).toEqual(view.hand[2]?.targets.map(String).sort());
  await page.emulateMedia({ reducedMotion: "no-preference" });
  // The page hears of that at its next frame, and the flight may be over between two looks.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    new MutationObserver(() => {
      if (document.querySelector(".spark-card-back")) document.body.dataset.hasFlown = "true";
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.mouse.up();
  await expect(page.locator("body")).toHaveAttribute("data-has-flown", "true");
  await expect(page.getByRole("alert")).toContainText("C’est chez le voisin");
  await expect(slotAt(page, 2)).not.toHaveClass(/is-away/);
  expect(await litTargets(page)).toEqual([]);
  await catchUp(page, camping);
  expect(camping.call("hash", {})).toBe(hash);
});

test("turns are played by keyboard, and told to screen readers", async ({ page }) => {
  const camping = await gameWhere(() => true, { ...defences, first: "blue" });
  await sitAt(page, camping);
  for (const key of ["Digit3", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(targetAt(page, 10)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("Gérard joue");
  await expect(page.getByRole("log")).toContainText("Emplacement 11 : Dédé, force 2");
  await expect(slotAt(page, 2)).toBeFocused();

  await settled(page);
  for (const key of ["ArrowLeft", "Space", "Escape"]) await page.keyboard.press(key);
  await expect(slotAt(page, 1)).toBeFocused();
  expect(await litTargets(page)).toEqual([]);
  for (const key of ["Enter", "Delete"]) await page.keyboard.press(key);
  await expect(page.getByRole("log")).toContainText("Dédé joue defense 2 (Défense 2) à la poubelle");
  await settled(page);
  expect((await catchUp(page, camping)).turn).toBe(3);
});

test("a special move shows its banner, and a headache gives the turn back", async ({ page }) => {
  const camping = await gameWhere(
    (_, game) => game.call("preview", moveOf(game)).events.some(({ type }) => type === "special"),
    { cards: [aCard("bibine", 5), aCard("defense", 1)], specials: { blue: "headache" } },
  );
  await rehearse(page, { pace: 0.2 });
  await keep(page, { "recre.camping.options": { knowsHighSeason: true } });
  await sitAt(page, camping);
  const banner = page.waitForFunction(() => document.querySelector(".banner-blue")?.textContent);
  await drag(page, moveOf(camping));
  expect(await (await banner).jsonValue()).toContain("Mal de crâne");
  await settled(page);
  await expect(page.getByRole("log")).toContainText("Gérard passe son tour");
  await expect(page.getByRole("log")).not.toContainText("Gérard joue");
});

test("the opponent's card stays in sight, and it plays on without its worker", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route("**/lost.js", (route) => route.abort());
  await page.addInitScript(
    `globalThis.Worker = class extends Worker { constructor() { super("lost.js"); } }`,
  );
  const camping = await gameWhere(() => true, defences);
  await sitAt(page, camping, "search");
  await drag(page, { slot: 0, target: "bin" });
  await expect(page.locator(".last-card")).toContainText("Odette a joué");
  await expect(page.locator(".last-card")).toContainText("defense 2");
});

test.describe("on a phone", () => {
  test.use(screens.phone);

  test("turns are played by tap then tap, and by a finger's drag", async ({ page, context }) => {
    const camping = await gameWhere(() => true, { ...defences, first: "blue" });
    await sitAt(page, camping);
    await targetAt(page, 4).tap();
    await expect(page.getByRole("alert")).toContainText("Prends d’abord une carte");
    await slotAt(page, 0).tap();
    await expect(page.locator(".reading")).toHaveText("Pour l’essai.");
    await targetAt(page, "own-glass").tap();
    await expect(page.getByRole("alert")).toContainText("Une défense se pose");
    await targetAt(page, 4).tap();
    await expect(targetAt(page, 4)).toHaveAccessibleName(/Dédé, force 2/);
    await settled(page);

    const finger = await context.newCDPSession(page);
    for (const [index, point] of (await endsOf(page, { slot: 3, target: 4 })).entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await finger.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await expect(targetAt(page, 4).locator(".forecast")).toHaveText("4");
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(targetAt(page, 4)).toHaveAccessibleName(/Dédé, force 4/);
  });
});
