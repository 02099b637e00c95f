// Opens the game page with a meter on WebGL, to tell our own time from the GPU's.
import type { Browser, Page } from "@playwright/test";
import { takeClock } from "games/gardiens/tests/browser/game_page";

declare global {
  var glMeter: { milliseconds: number; objects: number };
}

/**
 * Runs in the page: adds up the time spent inside WebGL, and counts its live objects. Draws, clears
 * and copies are dropped, since software would take a second a frame and compete for the cores.
 */
function meterGl(): void {
  globalThis.glMeter = { milliseconds: 0, objects: 0 };
  const prototype = WebGL2RenderingContext.prototype;
  for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof original !== "function") continue;
    const isDropped = /^(draw(Arrays|Elements)|clear$|clearBuffer|blit)/.test(name);
    const objects = Number(name.startsWith("create")) - Number(name.startsWith("delete"));
    Object.defineProperty(prototype, name, {
      value(...parameters: unknown[]) {
        if (isDropped) return undefined;
        const start = performance.now();
        const result = original.apply(this, parameters);
        glMeter.milliseconds += performance.now() - start;
        glMeter.objects += objects;
        return result;
      },
    });
  }
}

export async function openMetered(browser: Browser, level: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(takeClock);
  await page.addInitScript(meterGl);
  await page.goto(`${process.env.RECRE_URL}gardiens/jeu.html?niveau=${level}`);
  await page.locator("dialog.start-card").waitFor();
  return page;
}

/** Runs in the page: watches a recording up to some seconds into a wave. */
export function seekBattle(battle: { recording: string; wave: number; secondsIntoWave: number }): void {
  const { gardiens } = driven;
  gardiens.putFile("battle.json", new TextEncoder().encode(battle.recording));
  gardiens.call("watch", { name: "battle.json" });
  gardiens.call("setSpeed", { speed: 1 });
  for (
    let status = gardiens.call("status", {});
    status.wave < battle.wave;
    status = gardiens.call("status", {})
  ) {
    if (status.phase === "lost") throw new Error("The recording ends before the wave to measure");
    gardiens.frame(0.25, false);
  }
  for (let step = 0; step < battle.secondsIntoWave * 60; step++) gardiens.frame(1 / 60, false);
}

export function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * values.length)] ?? Number.NaN;
}
