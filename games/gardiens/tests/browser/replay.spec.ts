// revoir.html: watching a recording, moving about in it, and taking it over.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { takeClock } from "games/gardiens/tests/browser/game_page";
import { simulate } from "games/gardiens/tests/browser/native";
import { ReplayPage } from "games/gardiens/tests/browser/replay_page";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

interface Check {
  pas: number;
  or: number;
  battus: number;
  empreinte: string;
}

const checksOf = (recording: string): Check[] => JSON.parse(recording).controles;
const altered = (recording: string, changes: object) =>
  JSON.stringify({ ...JSON.parse(recording), ...changes });
const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));
const tenSeconds = 600;

// Small pictures are drawn much faster in software.
test.use({ viewport: screens.phone.viewport, contextOptions: { reducedMotion: "reduce" } });

async function takeOver(replay: ReplayPage): Promise<void> {
  await replay.press(replay.button("Prendre la main"));
  await expect(replay.page.locator("dialog.start-card")).toContainText("ne compte pas");
  await replay.press(replay.button(/^Reprendre/));
}

test("a recording plays, pauses, speeds up and jumps by keyboard, and ends as it did", async ({ page }) => {
  const { recording, outcome } = simulate("monde1-2");
  const replay = new ReplayPage(page);
  await replay.watch(recording);
  const after = async (key: string, seconds = 0) => {
    const before = await replay.step();
    await page.keyboard.press(key);
    await replay.advance(seconds);
    return (await replay.step()) - before;
  };
  expect(await after("ArrowRight")).toBe(tenSeconds);
  expect(await after("Space", 0.5)).toBe(0);
  expect(await after("Space", 0.5)).toBe(30);
  for (const speed of [2, 4, 8, 8]) expect(await after("ArrowUp", 0.1)).toBe(6 * speed);
  await replay.timeline.focus();
  expect(await after("ArrowLeft")).toBe(-tenSeconds);

  const [, second] = checksOf(recording);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  expect((await replay.call("outcome", {})).hash).toBe(second?.empreinte);
  await expect(replay.gold).toHaveText(String(second?.or));
  await expect(page.locator(".kills-counter .figure")).toHaveText(String(second?.battus));
  await expect(page.locator(".wave-counter .figure")).toHaveText("3");
  await expect(page.locator(".timeline-mark")).toHaveCount(outcome.waves - 1);
  await expect(page.getByRole("alert")).toBeHidden();

  await replay.advance(60, 10);
  await expect(page.locator(".replay-ending")).toContainText("Victoire");
  expect(await replay.call("outcome", {})).toEqual(outcome);
  await expectSoundLayout(page);
  await replay.button("Revoir depuis le début").click();
  expect(await replay.step()).toBe(0);
});

test("the timeline follows the mouse, and the game waits while it is held", async ({ page }) => {
  const { recording, outcome } = simulate("monde1-1");
  const replay = new ReplayPage(page);
  await replay.watch(recording);
  const { x = 0, y = 0, width = 0 } = (await replay.timeline.boundingBox()) ?? {};
  await page.mouse.move(x + width / 4, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y - 100);
  const held = await replay.step();
  expect(held / outcome.steps).toBeCloseTo(0.5, 2);
  await replay.advance(0.1);
  expect(await replay.step()).toBe(held);
  await page.mouse.up();
  await replay.advance(0.1);
  expect(await replay.step()).toBe(held + 6);
});

test.describe("on a phone, in English", () => {
  test.use({ ...screens.phone, locale: "en-GB" });

  test("a finger moves along a long game, and plain words say what is wrong with it", async ({ page }) => {
    const { recording, outcome } = simulate("arene-pixel");
    const nickname = "<img src=x>WWWWW";
    const replay = new ReplayPage(page, "finger");
    await replay.watch(altered(recording, { pseudo: nickname, date: "2026-10-02T12:00:00Z", regles: 99 }));
    await expect(page.getByRole("heading")).toContainText(`${nickname} · Oct 2, 2026`);
    await expect(page.getByRole("alert")).toContainText("newer version");
    await replay.timeline.tap();
    expect((await replay.step()) / outcome.steps).toBeCloseTo(0.5, 1);
    await replay.press(replay.button("Speed ×1"));
    await expect(replay.button("Speed ×2")).toBeVisible();
    await expectSoundLayout(page);

    await replay.watch(altered(recording, { graine: 2 }));
    await expect(page.getByRole("alert")).toContainText("no longer the real game");
    await replay.press(replay.button("Got it"));
    await expect(page.getByRole("alert")).toBeHidden();
    await expect(page.locator(".timeline-doubt")).toBeVisible();
  });
});

test("a game of other numbers says so, and plays with its own", async ({ page }) => {
  const { recording, outcome } = simulate("monde1-1");
  const numbers = readFileSync("games/gardiens/data/numbers.json", "utf8").replace('"pv": 44', '"pv": 99');
  await page.route("**/data/numbers.json", (route) => route.fulfill({ body: numbers }));
  const replay = new ReplayPage(page);
  await replay.watch(recording);
  await expect(page.getByRole("alert")).toContainText("autre version");
  await page.keyboard.press("End");
  expect(await replay.call("outcome", {})).toEqual(outcome);
});

test("a game taken over goes on from that very step, and counts for nothing", async ({ page }) => {
  const uploads: string[] = [];
  page.on("request", (request) => request.method() === "POST" && uploads.push(request.url()));
  const replay = new ReplayPage(page);
  await replay.start("niveau=monde1-1");
  await replay.choose(0, "braise");
  const { recording, outcome } = simulate("monde1-1");
  await replay.watch(recording);
  const before = await storage(page);
  expect(before["recre.gardiens.saved-games"]).toContain("monde1-1");

  const moment = outcome.steps - tenSeconds;
  await replay.timeline.fill(String(moment));
  const seen = await replay.call("outcome", {});
  await takeOver(replay);
  expect(await replay.call("outcome", {})).toEqual(seen);
  await replay.finishWave();
  await expect(await replay.awaitEndCard()).toContainText("Victoire");
  await replay.press(replay.button("Rejouer"));
  expect(await replay.call("outcome", {})).toEqual(seen);
  await page.goBack();
  await expect(replay.timeline).toHaveValue(String(moment));

  await replay.watch(simulate("arene-pixel", { player: "no-upgrades" }).recording);
  await page.keyboard.press("End");
  await takeOver(replay);
  await replay.launch();
  await replay.finishWave();
  await expect(await replay.awaitEndCard()).toContainText("Retenter");
  await expect(page.getByRole("textbox")).toBeHidden();
  await page.goto("gardiens/revoir.html");
  expect(await storage(page)).toEqual(before);
  expect(uploads).toEqual([]);
});

test("the end card opens the game just played, which downloads as it was", async ({ page, context }) => {
  await context.addInitScript(takeClock);
  await context.route("**/server.json", (route) => route.fulfill({ json: { format: 1, address: null } }));
  const game = new ReplayPage(page);
  await game.start("niveau=monde1-2");
  await game.launch();
  await game.finishWave();
  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    (await game.awaitEndCard()).getByRole("link", { name: "Revoir" }).click(),
  ]);
  const replay = new ReplayPage(tab);
  await replay.timeline.press("End");
  expect(await replay.call("outcome", {})).toEqual(await game.call("outcome", {}));
  const [download] = await Promise.all([tab.waitForEvent("download"), replay.button(/^Télécharger/).click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(await game.call("recording", {}));
});

test("with no server, the page opens files and refuses broken ones", async ({ page }) => {
  await page.route("**/server.json", (route) => route.fulfill({ json: { format: 1, address: null } }));
  const replay = new ReplayPage(page);
  await replay.visit("revoir.html");
  await expect(page.locator(".lobby-blank")).toContainText("pas de serveur");
  const { recording } = simulate("monde1-1");
  const choose = (buffer: Buffer) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "partie.json", mimeType: "application/json", buffer });
  await choose(Buffer.from(altered(recording, { pas: -1 })));
  await expect(page.getByRole("dialog", { name: "Partie illisible" })).toContainText("pas");
  await expectSoundLayout(page);
  await choose(Buffer.from(`\ufeff${altered(recording, { psuedo: "Zoé" })}`, "utf16le"));
  await expect(page.getByRole("dialog", { name: /avec des remarques/ })).toContainText("psuedo");
  await page.getByRole("link", { name: "La revoir" }).click();
  await expect(replay.timeline).toBeVisible();

  for (const [address, words] of [
    ["revoir.html?fichier#e30=", "Partie illisible"],
    ["revoir.html?partie=abc", "pas de serveur"],
    ["revoir.html?fichier#e", "il lui manque la fin"],
    ["jeu.html?reprise#e30=", "Partie illisible"],
  ] as const) {
    await replay.visit(address);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("a shared game is listed and plays, and the page says when there is none or no answer", async ({
  page,
  request,
  expectedErrors,
}) => {
  expectedErrors.push(/404.*api\/parties/, /ERR_FAILED.*api\/parties/);
  const { recording, outcome } = simulate("monde1-1");
  const upload = await request.post("api/parties", { data: altered(recording, { pseudo: "<b>Zoé</b>" }) });
  const { id } = await upload.json();
  const replay = new ReplayPage(page);
  const list = "**/api/parties?combien=*";
  await page.route(list, (route) => route.fulfill({ json: { parties: [] } }), { times: 1 });
  await replay.visit("revoir.html");
  await expect(page.locator(".lobby-blank")).toContainText("Personne");
  await page.route(list, (route) => route.abort(), { times: 1 });
  await page.reload();
  await replay.button("Réessayer").click();
  const card = page.locator(`a[href$="${id}"]`);
  await expect(card).toContainText("<b>Zoé</b>");
  await card.click();
  await replay.timeline.press("End");
  expect(await replay.call("outcome", {})).toEqual(outcome);
  await expect(page.getByRole("alert")).toBeHidden();

  await replay.visit("revoir.html?partie=nothing");
  await expect(page.getByRole("alert")).toContainText("Partie introuvable");
  await page.route("**/api/parties?id=*", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Pas de connexion");
});

test("a game plays in every style, even with characters that this version lacks", async ({ page }) => {
  const { recording, outcome } = simulate("arene-pixel", { player: "braise" });
  const renamed = recording
    .replaceAll('"braise"', '"cendre"')
    .replaceAll('"gluant"', '"flaque"')
    .replaceAll('"feu":{"f', '"brasier":{"f');
  const replay = new ReplayPage(page);
  await page.setViewportSize({ width: 480, height: 270 });
  await replay.watch(renamed.replaceAll('Benediction","feu"', 'Benediction","brasier"'));
  await replay.timeline.fill(String(outcome.steps - tenSeconds));
  await replay.button(/^Ambiance/).click();
  for (const era of ["cartoon", "voxel"]) {
    await page.keyboard.press("s");
    await expect(page.locator("html")).toHaveAttribute("data-era", era);
    await replay.advance(6, 4);
    expect((await replay.call("frameStats", {})).triangles).toBeGreaterThan(10_000);
  }
  expect(await replay.call("outcome", {})).toEqual(outcome);
});

test("a guardian or a blessing that this version lacks goes by its id, even one that every object has", async ({
  page,
}) => {
  const { recording, outcome } = simulate("arene-pixel", { player: "braise" });
  const blessing = /Benediction","(\w+)"/.exec(recording)?.[1];
  const renamed = recording
    .replaceAll('"braise"', '"constructor"')
    .replace(`"${blessing}":{"famille"`, '"constructor":{"famille"')
    .replaceAll(`Benediction","${blessing}"`, 'Benediction","constructor"');
  const replay = new ReplayPage(page);
  await replay.watch(renamed);
  await replay.timeline.fill(String(outcome.steps - tenSeconds));
  await expect(replay.button(/^constructor ×/)).toBeVisible();
  await replay.button("Prendre la main").click();
  await expect(page.locator(".start-card")).toContainText("constructor");
});
