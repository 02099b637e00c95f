// Scores and shared games, between the real page and a real server.
import type { Locator, Page } from "@playwright/test";
import { GamePage } from "games/gardiens/tests/browser/game_page";
import { test } from "games/gardiens/tests/browser/own_server";
import { expect, screens } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";
import { stored } from "web/tests/stored";

/** Sixteen characters to a reader, and more to a program. */
const awkwardName = "<b>Zoé</b>'; --👩‍🚀";

async function enter(page: Page, origin: string, level = "arene-pixel"): Promise<GamePage> {
  const game = new GamePage(page);
  await game.open(`niveau=${level}`, origin);
  return game;
}

async function begin(game: GamePage): Promise<void> {
  await game.press(game.button(/^(Jouer|Reprendre)/));
  await game.closeCards();
}

/** With no purchase. */
async function playToDefeat(game: GamePage): Promise<Locator> {
  while ((await game.status()).phase === "preparing") await game.reenact([["lancerVague"]]);
  return game.awaitEndCard();
}

async function sign(card: Locator, nickname: string): Promise<void> {
  await card.getByRole("textbox").fill(nickname);
  await card.getByRole("textbox").press("Enter");
}

const waitingParcels = async (page: Page) =>
  JSON.parse((await stored(page, "recre.gardiens.outbox")) ?? "").data;

test.use(screens.phone);

test("a score is checked, ranked among the others, and can be watched", async ({ page, startOwnServer }) => {
  const server = await startOwnServer();
  const record = await server.rank("Rival", "braise");
  const game = await enter(page, server.origin);
  await expect(page.getByRole("region", { name: "En tête" })).toContainText(`1. Rival ${record}`);
  await expect(page.locator(".start-card")).toContainText("Tes parties sont partagées");
  await expectSoundLayout(page);
  await begin(game);
  await expect(page.locator(".record-counter .figure")).toHaveText(String(record));

  const card = await playToDefeat(game);
  await expect(card).toContainText("Tout le monde verra ton pseudo");
  await sign(card, awkwardName);
  await expect(card).toContainText("place n° 2 sur 2");
  await expect(card.locator('tr[aria-current="true"] bdi')).toHaveText(awkwardName);
  await expectSoundLayout(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.setViewportSize(screens.phone.viewport);
  await expect(card).toContainText("place n° 2 sur 2");

  const { scores } = await server.get("scores?arene=arene-pixel");
  const link = card.getByRole("link", { name: `Revoir ${awkwardName}` });
  await expect(link).toHaveAttribute("href", `revoir.html?partie=${scores[1].partie}`);
  expect((await server.get("parties")).parties).toHaveLength(2);
  expect(await waitingParcels(page)).toEqual([]);

  await page.goto(`${server.origin}/gardiens/`);
  await expect(page.getByRole("region", { name: "Défi" }).locator("bdi")).toHaveText(["Rival", awkwardName]);
});

test("a silent server leaves local scores after 6 s, and gets the score later", async ({
  page,
  expectedErrors,
  startOwnServer,
}) => {
  const server = await startOwnServer();
  await page.route("**/api/**", () => {});
  const game = await enter(page, server.origin);
  await expect(page.locator(".start-card")).toContainText("Le classement arrive");
  await begin(game);
  const card = await playToDefeat(game);
  await sign(card, "Zoé");
  await expect(card).toContainText("Il partira dès que possible");
  await expect(card).toContainText("Hors ligne");
  await expect(card.locator('tr[aria-current="true"]')).toContainText("Zoé");

  await page.goto("about:blank");
  await page.unrouteAll();
  expectedErrors.push(/503/);
  await page.route("**/server.json", (route) => route.fulfill({ status: 503, json: {} }));
  await page.goto(`${server.origin}/gardiens/`);
  await expect(page.getByRole("region", { name: "Défi" })).toContainText("Hors ligne");
  expect(await waitingParcels(page)).toHaveLength(1);

  await page.unrouteAll();
  await page.goto(`${server.origin}/gardiens/`);
  await expect(page.getByRole("link", { name: "Revoir Zoé" })).toBeVisible();
  expect((await server.get("scores?arene=arene-pixel")).total).toBe(1);
  expect(await waitingParcels(page)).toEqual([]);
});

test("a game retried and resumed is one recording", async ({ page, startOwnServer }) => {
  const server = await startOwnServer();
  const game = await enter(page, server.origin, "monde1-2");
  await begin(game);
  await playToDefeat(game);
  const shared = async () => (await server.get("parties?niveau=monde1-2")).parties;
  await expect.poll(shared).toMatchObject([{ battus: 0 }]);

  await game.press(game.button(/Retenter/));
  await game.choose(0, "braise");
  await page.reload();
  await begin(game);
  await playToDefeat(game);
  const { kills } = await game.call("outcome", {});
  expect(kills).toBeGreaterThan(0);
  await expect.poll(shared).toMatchObject([{ battus: kills }]);
});

test("with sharing off nothing is sent but a score, whose game stays unseen", async ({
  page,
  startOwnServer,
}) => {
  const server = await startOwnServer();
  await page.goto(`${server.origin}/gardiens/`);
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("button", { name: "Jeu", exact: true }).click();
  await page.getByRole("switch", { name: "Partager mes parties" }).click();
  const posted: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posted.push(request.url()));

  const game = await enter(page, server.origin);
  await expect(page.locator(".start-card")).not.toContainText("partagées");
  await begin(game);
  const card = await playToDefeat(game);
  await expect(card).toContainText("vérifiée, mais pas montrée");
  expect(posted).toEqual([]);
  await sign(card, "Zoé");
  await expect(card.locator('tr[aria-current="true"]')).toContainText("Zoé");
  await expect(card.locator("tbody a")).toHaveCount(0);
  expect((await server.get("parties")).parties).toEqual([]);
});

test("a static copy calls no server until server.json names one", async ({
  page,
  plainHost,
  startOwnServer,
}) => {
  const server = await startOwnServer("--origin", new URL(plainHost.address).origin);
  await server.rank("Rival", "braise");
  const calls: string[] = [];
  page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
  const challenge = page.getByRole("region", { name: "Défi" });
  await page.goto(`${plainHost.address}gardiens/`);
  await expect(challenge).toContainText("Personne encore");
  await expect(challenge).not.toContainText("Hors ligne");
  expect(calls).toEqual([]);

  plainHost.edit("server.json", (text) => text.replace("null", `"${server.origin}"`));
  const game = await enter(page, plainHost.address.slice(0, -1));
  await begin(game);
  const card = await playToDefeat(game);
  await sign(card, "Zoé");
  await expect(card.locator("tbody bdi")).toHaveText(["Rival", "Zoé"]);
});

test("a page that is busy for longer than its patience still takes the answer", async ({ page }) => {
  await page.clock.install();
  let answer = () => {};
  const isAsked = new Promise<void>((asked) =>
    page.route("**/api/scores?*", (route) => {
      answer = () => route.fulfill({ json: { scores: [{ pseudo: "Zoé", vagues: 3, battus: 9 }] } });
      asked();
    }),
  );
  await page.goto("gardiens/");
  await isAsked;
  await page.clock.fastForward(20_000);
  answer();
  await expect(page.getByRole("region", { name: "Défi" }).locator("bdi")).toHaveText("Zoé");
});
