import { GamePage } from "games/gardiens/tests/browser/game_page";
import { meadow } from "games/gardiens/tests/browser/levels";
import { replay, simulate } from "games/gardiens/tests/browser/native";
import { expect, test } from "web/tests/fixtures";
import { refuseStorage } from "web/tests/stored";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a win by real clicks outlasts a defeat and a reload", async ({ page }) => {
  const game = new GamePage(page);
  const native = simulate("monde1-1", { seed: 7 });
  await game.start("niveau=monde1-1&graine=7");
  await game.reenact(native.decisions);
  await expect(await game.awaitEndCard()).toContainText("Victoire");
  expect(await game.call("outcome", {})).toEqual(native.outcome);

  await page.getByRole("link", { name: "Niveau suivant" }).click();
  await expect(page.locator(".start-card")).toContainText("Monde 1 · Niveau 2");
  await game.button("Jouer").click();
  await game.closeCards();
  await game.launch();
  await game.finishWave();
  await expect(await game.awaitEndCard()).toContainText("Aucun gardien ne tirait");

  await page.getByRole("link", { name: "Carte des époques" }).click();
  await page.reload();
  const levelLink = (id: string) => page.locator(`a[href$="niveau=${id}"]`);
  await expect(levelLink("monde1-1")).toHaveAccessibleName(/Gagné/i);
  await expect(levelLink("monde1-2").first()).toBeVisible();
  await expect(levelLink("monde1-3")).toHaveCount(0);
});

test("the last level of a world says that the world is finished", async ({ page }) => {
  const game = new GamePage(page);
  await game.serveLevel({ ...meadow, id: "monde1-4", vagues: meadow.vagues.slice(0, 1) }, "monde1-4");
  await game.start("niveau=monde1-4");
  await game.reenact([["construire", 1, "braise"], ["lancerVague"]]);
  await expect(await game.awaitEndCard()).toContainText("Tu as terminé le monde 1");
  await expect(page.getByRole("link", { name: "Niveau suivant" })).toHaveAttribute("href", /monde2-1$/);
  await expect(page.locator('.new-era[data-era="cartoon"]')).toContainText("Le pays des moulins");
});

test("the tutorial teaches by mouse, and can be told to teach only once", async ({ page }) => {
  const game = new GamePage(page);
  const card = page.locator(".character-card");
  const lesson = page.locator(".lesson");
  const clickUnderArrow = async () => {
    const arrow = await page.locator(".arrow").boundingBox();
    if (!arrow) throw new Error("no arrow");
    await page.mouse.click(arrow.x + arrow.width / 2, arrow.y + arrow.height + 60);
  };

  await game.open("niveau=monde1-1&graine=1");
  await game.button("Jouer").click();
  await expect(card).toContainText("Braise");
  await game.closeCards();

  await expect(lesson).toContainText("Clique sur ce socle");
  await clickUnderArrow();
  await game.choice("braise").click();
  await expect(lesson).toContainText("pose un autre gardien");
  await clickUnderArrow();
  await game.choice("braise").click();
  await expect(lesson).toContainText("lance la vague");
  await expect(game.button("Lancer la vague").locator(".arrow")).toBeVisible();
  await game.launch();
  await expect(lesson).toBeHidden();

  await game.fight();
  await expect(card).toContainText("Gluant");
  const { steps } = await game.call("outcome", {});
  await game.advance(1);
  expect((await game.call("outcome", {})).steps, "the game waits for the card").toBe(steps);
  await game.closeCards();
  await game.finishWave();

  await expect(lesson, "the gold is for Givrine, who has just arrived").toBeHidden();
  await game.reenact([["lancerVague"]]);
  await expect(lesson).toContainText("améliorer");
  await clickUnderArrow();
  await game.choice("upgrade").click();
  await expect(lesson).toBeHidden();

  await game.button("Menu").click();
  await game.button("Options").click();
  await page.getByRole("button", { name: "Jeu", exact: true }).click();
  await page.getByRole("radio", { name: /première fois/i }).click();
  await page.keyboard.press("Escape");
  await game.button("Menu").click();
  await game.button("Recommencer").click();
  await page.locator(".confirm-card").getByRole("button", { name: "Recommencer" }).click();
  await game.advance(0.1);
  await expect(page.locator(".wave-counter .figure")).toHaveText("1");
  await expect(card).toBeHidden();
  await expect(lesson).toBeHidden();
});

test("a defeat names its cause, and its wave can be tried again", async ({ page }) => {
  const game = new GamePage(page);
  await game.serveLevel({ ...meadow, or: 240 });
  await game.start("niveau=test&graine=1");
  await game.reenact([["construire", 0, "grondin"], ["construire", 1, "grondin"], ["lancerVague"]]);

  const forecast = page.getByRole("list", { name: "Prochaine vague" });
  await expect(forecast).toContainText("×2");
  await expect(forecast).toContainText("vole");
  await expect(forecast).toContainText("Nouveau");
  await expect(page.locator(".alerts")).toContainText("Aucun gardien ne touche les volants");
  const before = await game.call("outcome", {});

  await game.reenact([["lancerVague"]]);
  const card = await game.awaitEndCard();
  await expect(card).toContainText("Voltigeur a passé la porte à la vague 2");
  await expect(card).toContainText("Ce monstre vole");

  await game.button("Retenter la vague 2").click();
  expect(await game.call("outcome", {})).toEqual(before);
  await expect(forecast).not.toContainText("Nouveau");
  await game.choose(1, "sell");
  await game.choose(1, "braise");
  await expect(page.locator(".alerts")).not.toContainText("volants");
});

test("a game closed in mid-wave resumes to the same hash, and replays natively", async ({
  page,
  context,
}, info) => {
  const first = new GamePage(page);
  await first.start("niveau=monde1-2");
  await first.choose(0, "braise");
  await first.launch();
  await first.advance(7.3);
  const left = await first.call("outcome", {});
  expect(left.steps).toBeGreaterThan(0);
  await page.close({ runBeforeUnload: true });

  const second = new GamePage(await context.newPage());
  await second.open("niveau=monde1-2");
  await second.button("Reprendre à la vague 1").click();
  expect(await second.call("outcome", {})).toEqual(left);

  await second.advance(3);
  await second.button("Menu").click();
  const download = second.page.waitForEvent("download");
  await second.button("Télécharger la partie").click();
  await (await download).saveAs(info.outputPath("game.json"));
  expect(replay(info.outputPath("game.json"))).toEqual(await second.call("outcome", {}));
});

test("a saved game of the first format resumes; a damaged one gives way to a new game", async ({ page }) => {
  const game = new GamePage(page);
  const native = JSON.parse(simulate("monde1-2").recording);
  const [firstWave] = native.controles;
  const decisions = native.decisions.filter(([step]: [number]) => step < firstWave.pas);
  const store = (check: object) => {
    const recording = JSON.stringify({ ...native, pas: firstWave.pas, decisions, controles: [check] });
    const saved = { level: "monde1-2", name: { fr: "A", en: "A" }, wave: 2, recording };
    const text = JSON.stringify({ format: 1, data: [saved] });
    return page.evaluate((stored) => localStorage.setItem("recre.gardiens.saved-games", stored), text);
  };

  await game.open("niveau=monde1-2");
  await store({ ...firstWave, or: firstWave.or + 1 });
  await page.reload();
  await expect(page.locator(".start-card")).toContainText("n’a pas pu être reprise");

  await store(firstWave);
  await page.reload();
  await expect(game.button("Reprendre à la vague 2")).toBeVisible();
  expect((await game.call("outcome", {})).hash).toBe(firstWave.empreinte);
});

test("a browser that refuses storage still plays to a win, and is told that nothing is kept", async ({
  page,
}) => {
  const game = new GamePage(page);
  await refuseStorage(page);
  await game.serveLevel({ ...meadow, vagues: meadow.vagues.slice(0, 1) });
  await game.start("niveau=test");
  await expect(page.getByRole("alert")).toContainText("ne sera pas gardée");
  await game.button("Compris").click();
  await game.reenact([["construire", 1, "braise"], ["lancerVague"]]);
  await expect(await game.awaitEndCard()).toContainText("Victoire");
});
