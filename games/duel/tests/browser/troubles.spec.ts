// What the browser keeps, and what goes wrong.
import { readFileSync } from "node:fs";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { expect, test } from "web/tests/fixtures";
import { refuseStorage, store, stored } from "web/tests/stored";

declare global {
  var duelContext: WEBGL_lose_context | null | undefined;
}

test("a match resumes after a reload, even in the computer's turn, and from the shelf", async ({ page }) => {
  const game = await new DuelPage(page).open();
  await game.quickStart();
  await game.press(/^Fin du tour/);
  const hash = await game.hash();
  await page.reload();
  await game.started();
  expect(await game.hash()).toBe(hash);
  await game.settle();
  const [table, log] = [await game.table(), await page.getByRole("log").innerText()];
  expect(table.round?.turn).toBe(2);

  await page.goto("./");
  await page
    .getByRole("article", { name: "Sorcerers Duel" })
    .getByRole("link", { name: /Manche 1/ })
    .click();
  await game.started();
  expect(await game.table()).toEqual(table);
  expect(await page.getByRole("log").innerText()).toBe(log);
});

test("a match that ends clears its own save, and leaves another tab's alone even to play again", async ({
  page,
}) => {
  const game = await new DuelPage(page).open({ isAgainstComputer: false, teamSize: 1 });
  const other = JSON.stringify({ format: 1, data: { recording: "another", bot: null, round: 1 } });
  for (const intruder of [null, other]) {
    await game.quickStart();
    await page.evaluate((intruding) => {
      const { play } = duelPage.app;
      while (play.table.value?.phase !== "match-over") {
        play.nextRound();
        play.liftCurtain();
        if (intruding) localStorage.setItem("recre.duel.match", intruding);
        play.endTurn();
        play.skip();
      }
    }, intruder);
    expect(await stored(page, "recre.duel.match")).toBe(intruder ?? '{"format":1,"data":null}');
    if (!intruder) await game.press("Menu");
  }
  await game.press("Rejouer");
  await expect(page.getByRole("dialog")).toContainText("Ce duel remplacera celui qui est en cours.");
  expect(await stored(page, "recre.duel.match")).toBe(other);
});

test("what format 1 stored is still read, with the cards that the match began with", async ({ page }) => {
  const kept: Record<string, unknown> = JSON.parse(
    readFileSync("games/duel/tests/browser/fixtures/stored_format_1.json", "utf8"),
  );
  await store(
    page,
    Object.fromEntries(Object.entries(kept).map(([key, value]) => [key, JSON.stringify(value)])),
  );
  const game = await new DuelPage(page).open();
  await game.press("Nouveau duel");
  await expect(page.getByRole("radio", { name: "Archimage" })).toBeChecked();
  await expect(page.getByRole("dialog")).toContainText("6 × 6");
  await game.press("Fermer");
  await game.press("Options");
  await game.press("Jeu");
  await expect(page.getByRole("radio", { name: "Peinture" })).toBeChecked();
  await game.press("Fermer");
  await game.press(/^Reprendre/);
  await expect(game.card(0)).toContainText("Vieille carte");
});

test("settings of format 1 still tell a player who has played from a newcomer", async ({ page }) => {
  const settings = readFileSync("games/duel/tests/browser/fixtures/settings_format_1.json", "utf8");
  await store(page, { "recre.duel.settings": settings });
  const game = await new DuelPage(page).open();
  await expect(page.locator(".title .primary")).toHaveText("Nouveau duel");
  await game.press("Nouveau duel");
  await expect(page.getByRole("dialog")).toContainText("8 × 8");
});

test("a damaged save is explained and kept, and sizes that cannot be played say why", async ({ page }) => {
  const damaged = JSON.stringify({ format: 1, data: { recording: '{"format": 1', bot: null, round: 1 } });
  await store(page, { "recre.duel.match": damaged, "recre.duel.options": "{" });
  const game = await new DuelPage(page).open({ boardSize: 15 });
  await expect(page.getByRole("alert")).toContainText("illisible");
  await game.press(/^Reprendre/);
  await expect(page.getByRole("dialog")).toContainText("ne peut pas reprendre");
  await game.press("La garder");
  expect(await stored(page, "recre.duel.match")).toBe(damaged);

  await game.press("Nouveau duel");
  await expect(page.getByRole("dialog")).toContainText("de 6 à 14 cases");
  await expect(game.button("Départ rapide")).toBeDisabled();
  await game.press("Plateau : moins");
  await expect(game.button("Départ rapide")).toBeEnabled();
});

test("the duel goes on without storage, and without a worker", async ({ page }) => {
  await refuseStorage(page);
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {
      throw new Error("refused");
    };
  });
  const game = await new DuelPage(page).open();
  await expect(page.getByRole("alert")).toContainText("refuse d’enregistrer");
  await game.press("Compris");
  await game.quickStart();
  await game.press(/^Fin du tour/);
  await game.settle();
  expect((await game.table()).round?.turn).toBe(2);
});

test("a page that cannot start says why: a bad card file, no WebGL 2", async ({ page }) => {
  await page.route("**/data/cards.json", (route) =>
    route.fulfill({ json: { format: 1, cards: { ward: 3 } } }),
  );
  await page.goto("duel/");
  await expect(page.getByRole("alert")).toContainText("cards.json");
  await page.unrouteAll();
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("WebGL 2");
});

test("a lost context comes back with the same picture", async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  const game = await new DuelPage(page).open({ teamSize: 1, boardSize: 6 });
  const before = await game.picture();
  await page.evaluate(() => {
    globalThis.duelContext = duelPage.app.scene.gl.element
      .getContext("webgl2")
      ?.getExtension("WEBGL_lose_context");
    duelContext?.loseContext();
  });
  await expect(page.getByRole("alert")).toContainText("L’image s’est éteinte");
  await game.tick(0, true);
  await page.evaluate(() => duelContext?.restoreContext());
  await expect(page.getByRole("alert")).toBeHidden();
  expect(before.length, "a blank picture weighs little").toBeGreaterThan(50_000);
  expect((await game.picture()) === before).toBe(true);
});
