// Opens a game whose sound can be listened to, for the tests and the benchmark.
import { expect, type Page } from "@playwright/test";
import { expectSound, lendEar } from "web/tests/ear";
import { GamePage } from "./game_page";
import { meadow } from "./levels";

/** Stops at the start card. The game stands still, but its frames go on, and with them its sound. */
export async function openToListen(page: Page, origin = ""): Promise<GamePage> {
  const game = new GamePage(page);
  await page.addInitScript(lendEar);
  await game.serveLevel({ ...meadow, or: 500, gardiens: { braise: 1, prisme: 1 } });
  await game.open("niveau=test", origin);
  await page.evaluate(() => setInterval(() => driven.tick(0, false), 30));
  return game;
}

export function effectsStarted(page: Page): Promise<number> {
  return page.evaluate(() => ear.starts.filter(({ when }) => when === 0).length);
}

/** Until the music is heard, and the click, among the last effects to be rendered, is ready too. */
export async function startListening(game: GamePage): Promise<void> {
  await game.press(game.button(/^Jouer/));
  await expectSound(game.page);
  await expect(async () => {
    await game.press(game.button(/^Vitesse/));
    await game.advance(1 / 60);
    expect(await effectsStarted(game.page)).toBeGreaterThan(0);
  }).toPass();
}

/** Builds a guardian, and counts the frames that go by without its sound. Gives up at 60. */
export function framesOfDelay(page: Page, pedestal: number): Promise<number> {
  return page.evaluate((place) => {
    const before = ear.starts.length;
    driven.gardiens.call("decide", { decision: ["construire", place, "prisme"] });
    let frames = -1;
    for (; frames < 60 && ear.starts.length === before; frames++) driven.tick(1 / 60, false);
    return frames;
  }, pedestal);
}
