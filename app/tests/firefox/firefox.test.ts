// Every page, and the first minute of each game, in Firefox. What it plays must replay natively to the same hash.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, type TestContext, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { takeClock as takeDuelClock } from "games/duel/tests/browser/duel_page";
import { takeClock as takeGardiensClock } from "games/gardiens/tests/browser/game_page";
import { simulate } from "games/gardiens/tests/browser/native";
import type { Browser, Page } from "puppeteer-core";
import { filesUnder } from "web/build/files";
import { scratchFolder } from "../../../scripts/lib/scratch_folder";
import { type Server, startServer } from "../../../scripts/lib/server";
import { colorsDrawn, launchFirefox, press, withPage } from "./firefox";

const program = "build/bin/recre";
const minute = 60;

let browser: Browser;
let server: Server;

before(async () => {
  server = await startServer(program, ["serve", "--no-open"]);
  browser = await launchFirefox();
});

after(async () => {
  await browser?.close();
  await server?.stop();
});

function inFirefox(name: string, body: (page: Page, context: TestContext) => Promise<void>): void {
  test(name, (context) => withPage(browser, context, (page) => body(page, context)));
}

const visit = (page: Page, path: string) =>
  page.goto(server.address.replace("localhost", "127.0.0.1") + path);

function nativeHash(context: TestContext, game: string, recording: string): string {
  const file = join(scratchFolder(context, { "game.json": recording }), "game.json");
  return JSON.parse(execFileSync(program, [game, "replay", file, "--json"], { encoding: "utf8" })).hash;
}

async function expectPicture(page: Page, draw: string): Promise<void> {
  assert.ok(Number(await colorsDrawn(page, draw)) > 100, "the scene is blank");
}

for (const path of filesUnder("build/site").filter((file) => file.endsWith(".html"))) {
  inFirefox(`${path} loads`, async (page) => {
    await visit(page, path.endsWith("/jeu.html") ? `${path}?niveau=monde1-1` : path);
    await page.waitForFunction(
      () => document.querySelector("a, button") && !document.querySelector(".status-loading"),
    );
    await pause(1000);
    assert.equal(await page.evaluate(() => document.querySelector("[role=alert]")?.textContent), undefined);
  });
}

for (const level of ["monde1-1", "monde2-1", "monde3-1"]) {
  inFirefox(`Petits Gardiens ${level}: a minute of battle`, async (page, context) => {
    const closeCards = async () => {
      while (await page.$(".character-card")) await press(page, "Compris");
    };
    await page.evaluateOnNewDocument(takeGardiensClock);
    await visit(page, `gardiens/jeu.html?niveau=${level}&graine=1`);
    await press(page, "Jouer");
    await closeCards();
    for (const pedestal of [0, 1]) {
      await page.locator(`#pedestal-${pedestal}`).click();
      await page.locator("[data-choice=braise]").click();
    }
    const outcome = () => page.evaluate(() => driven.gardiens.call("outcome", {}));
    for (let second = 0; second < 3 * minute && (await outcome()).steps < minute * 60; second++) {
      const { phase } = await page.evaluate(() => driven.gardiens.call("status", {}));
      if (phase === "lost") break;
      await closeCards();
      if (phase === "preparing") await page.keyboard.press(" ");
      await page.evaluate(
        (draws) => {
          for (let frame = 1; frame <= 60; frame++) driven.tick(1 / 60, draws && frame === 60);
        },
        second % 5 === 0,
      );
    }
    await expectPicture(page, "driven.tick(0, true)");
    const { kills, hash } = await outcome();
    assert.ok(kills > 0);
    const recording = await page.evaluate(() => driven.gardiens.call("recording", {}));
    assert.equal(nativeHash(context, "gardiens", recording), hash);
  });
}

inFirefox("Petits Gardiens: a whole native game in the arena replays alike", async (page) => {
  const { recording, outcome } = simulate("arene-pixel", { player: "expert" });
  await page.evaluateOnNewDocument(takeGardiensClock);
  await visit(page, `gardiens/revoir.html?fichier#${Buffer.from(recording).toString("base64")}`);
  await page.waitForSelector("[role=slider], input[type=range]");
  const timeline = await page.evaluate(() => {
    while (driven.gardiens.call("windReplay", {}).share < 1);
    return driven.gardiens.call("windReplay", {}).timeline;
  });
  assert.deepEqual([timeline?.outcome, timeline?.divergedAt], [outcome, null]);
});

inFirefox("Goûtermageddon: a minute against bots, on the same cake as the host", async (page) => {
  await page.evaluateOnNewDocument(() => {
    globalThis.gouterClock = (driven) => {
      Object.assign(globalThis, { party: driven, proofs: [] });
      let ticks = 0;
      setInterval(() => driven.tick(0.05, ++ticks % 20 === 0), 50);
    };
    // A proof is the MessagePack array [2, audit, edits, hash].
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (bytes: Uint8Array) {
      if (bytes[1] === 2 && bytes[3] !== 0) Reflect.get(globalThis, "proofs").push(bytes[2]);
      send.call(this, bytes);
    };
  });
  await visit(page, "gouter/");
  await page.locator("input").fill("Zoé");
  await press(page, "Jouer contre des robots");
  await press(page, "C’est parti");
  await page.waitForSelector("[data-phase=round]");
  for (let second = 0; second < minute; second++) {
    const way = second % 4 < 2 ? "ArrowLeft" : "ArrowRight";
    await page.keyboard.down(way);
    await page.keyboard.press(second % 2 ? " " : "KeyJ", { delay: 1000 });
    await page.keyboard.up(way);
  }
  await expectPicture(page, "party.tick(0, true)");
  assert.ok(Number(await page.evaluate("proofs.length")) >= 10, "the host hardly checked an edited cake");
  assert.equal(await Promise.race([server.complaint, pause(100, "no complaint")]), "no complaint");
});

inFirefox("Sorcerers Duel: a minute against the computer", async (page, context) => {
  const table = () => page.evaluate(() => duelPage.duel.call("table", {}));
  const clickOfferedCell = async () => {
    const pixel = await page.evaluate(() => {
      const cell = duelPage.duel.call("table", {})?.command?.offered.at(0);
      return cell && duelPage.duel.call("pixelOf", { cell });
    });
    if (pixel) await page.mouse.click(...pixel);
    return Boolean(pixel);
  };
  await page.evaluateOnNewDocument(takeDuelClock);
  await visit(page, "duel/?graine=1");
  await press(page, "Nouveau duel");
  await press(page, "Départ rapide");
  for (let second = 0, hasActed = false; second < minute; second++) {
    await page.evaluate(
      async (draws) => {
        for (let frame = 1; frame <= 10; frame++) duelPage.tick(0.1, draws && frame === 10);
        await duelPage.app.computer.ready;
      },
      second % 10 === 0,
    );
    const now = await table();
    if (!now?.command || now.phase !== "play") continue;
    const slot = now.command.hand.findIndex(({ refusal }) => !refusal);
    if (hasActed || slot < 0) await press(page, "Fin du tour");
    else await page.locator(`[data-slot="${slot}"] .slot-card`).click();
    if (!hasActed) await clickOfferedCell();
    hasActed = !hasActed;
  }
  await expectPicture(page, "duelPage.tick(0, true)");
  assert.ok(Number((await table())?.moves) > 10);
  const [recording = "", hash] = await page.evaluate(() => [
    duelPage.duel.call("recording", {}),
    duelPage.duel.call("hash", {}),
  ]);
  assert.equal(nativeHash(context, "duel", recording), hash);
});

inFirefox("Camping: a minute of cards, dragged by the mouse", async (page, context) => {
  const centreOf = (selector: string) =>
    page.$eval(selector, (element): [number, number] => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  await visit(page, "camping/");
  await press(page, "Planter la tente");
  for (const end = Date.now() + minute * 1000; Date.now() < end; ) {
    await page.waitForSelector(".table[data-phase=choosing], dialog[open]");
    if (await page.$("dialog[open]")) {
      await page.keyboard.press("Escape");
      await page.waitForSelector("dialog[open]", { hidden: true });
      continue;
    }
    const [x, y] = await centreOf("[data-place=slot-0]");
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 80, { steps: 3 });
    await page.mouse.move(...(await centreOf((await page.$(".is-lit")) ? ".is-lit" : "[data-target=bin]")));
    await page.mouse.up();
    await page.waitForSelector(".table[data-phase=showing]");
  }
  const { recording } = JSON.parse(await page.evaluate(() => localStorage["recre.camping.saved-game"])).data;
  const { moves, hash } = JSON.parse(recording);
  assert.ok(moves.length > 6);
  assert.equal(nativeHash(context, "camping", recording), hash);
});
