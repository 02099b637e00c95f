// Opens the game page with a meter on WebGL, to tell our own time from the GPU's.
import type { Browser, Page } from "@playwright/test";
import { takeClock } from "games/gardiens/tests/browser/game_page";
import { meterGl } from "../../../scripts/bench/gl_meter";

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
