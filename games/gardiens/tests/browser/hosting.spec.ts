import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { meadow } from "games/gardiens/tests/browser/levels";
import { lanHost } from "web/build/chromium";
import { expectSound, lendEar } from "web/tests/ear";
import { expect } from "web/tests/fixtures";
import { test } from "web/tests/plain_host";
import { GamePage, takeClock } from "./game_page";
import { expectStartCard, openLevels, openMap } from "./map_helpers";

test.use({ contextOptions: { reducedMotion: "reduce" }, serviceWorkers: "allow" });

async function goFromHomeToFirstLevel(page: Page, home: string): Promise<void> {
  await page.addInitScript(takeClock);
  await page.goto(home);
  await page.getByRole("article", { name: "Petits Gardiens" }).getByRole("link", { name: "Jouer" }).click();
  await openLevels(page).first().click();
  await expectStartCard(page, "La clairière");
}

async function waitForOfflineCopy(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("the site works as plain files in a sub-folder", async ({ page, plainHost }) => {
  await goFromHomeToFirstLevel(page, plainHost.address);
  await openMap(page, plainHost.address);
  await page.getByRole("link", { name: "Tous les jeux" }).click();
  await expect(page).toHaveURL(plainHost.address);
});

test("the site works over plain http on a home network", async ({ page, plainHost }) => {
  await goFromHomeToFirstLevel(page, plainHost.address.replace("127.0.0.1", lanHost));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

test("the game can be installed: full screen, on its side, with its icons", async ({ page, context }) => {
  await openMap(page);
  const { url, data, errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest: { icons: { src: string; sizes: string }[] } = JSON.parse(data ?? "");
  expect(manifest).toMatchObject({ display: "fullscreen", orientation: "landscape" });
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("after one visit to the map, a level loads and plays with the server gone", async ({
  page,
  plainHost,
}) => {
  await openMap(page, plainHost.address);
  await waitForOfflineCopy(page);
  plainHost.stop();
  await page.addInitScript(lendEar);
  await goFromHomeToFirstLevel(page, plainHost.address);

  const game = new GamePage(page);
  await game.press(game.button(/^Jouer/));
  await game.closeCards();
  await game.reenact([["construire", 0, "braise"], ["lancerVague"]]);
  expect((await game.status()).kills).toBeGreaterThan(0);
  await page.evaluate(() => setInterval(() => driven.tick(0, false), 30));
  await expectSound(page);
});

test("an exported studio's levels are on the map, and play offline", async ({ page, plainHost }, info) => {
  const [studio, site] = [info.outputPath("studio"), info.outputPath("site")];
  mkdirSync(`${studio}/levels`, { recursive: true });
  writeFileSync(`${studio}/levels/test.json`, JSON.stringify(meadow));
  execFileSync("build/bin/recre", ["export", "--studio", studio, "-o", site]);
  plainHost.publish(site);
  await openMap(page, plainHost.address);
  await waitForOfflineCopy(page);
  plainHost.stop();
  await page.reload();
  await page.locator(".den-file").getByRole("link", { name: "Jouer" }).click();
  await expect(page.locator("dialog.start-card")).toContainText(meadow.nom);
});

test("the offline copy stands in for a proxy's error page", async ({ page, plainHost, expectedErrors }) => {
  expectedErrors.push(/502/);
  await openMap(page, plainHost.address);
  await waitForOfflineCopy(page);
  plainHost.fail();
  await page.reload();
  await expect(openLevels(page)).toContainText("La clairière");
});

test("the offline copy never hides an edited data file", async ({ page, plainHost }) => {
  await openMap(page, plainHost.address);
  await waitForOfflineCopy(page);
  plainHost.edit("gardiens/data/levels/monde1-1.json", (text) => text.replace("La clairière", "Le potager"));
  await page.reload();
  await expect(openLevels(page)).toContainText("Le potager");
});

test("a new version is offered on the map, and leaves a game alone", async ({ page, context, plainHost }) => {
  await openMap(page, plainHost.address);
  await waitForOfflineCopy(page);
  const offer = page.getByRole("button", { name: "Mettre à jour" });
  await expect(offer).toBeHidden();
  const game = await context.newPage();
  await game.addInitScript(takeClock);
  await game.goto(`${plainHost.address}gardiens/jeu.html?niveau=monde1-1`);
  await expectStartCard(game, "La clairière");
  const loadedAt = await game.evaluate(() => performance.timeOrigin);

  plainHost.edit("service_worker.js", (text) => `${text}// The next release.`);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([page.waitForEvent("load"), offer.click()]);
  await expect(openLevels(page)).toHaveCount(1);
  await expect(offer).toBeHidden();
  expect(await game.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});

test.describe("on a first visit", () => {
  test.use({ serviceWorkers: "block" });
  test("home, map and first level together weigh at most 1 MB", async ({ page }) => {
    let bytes = 0;
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    network.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
    await goFromHomeToFirstLevel(page, "./");
    await page.waitForLoadState("networkidle");
    console.log(`${bytes} bytes transferred`);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(1_000_000);
  });
});
