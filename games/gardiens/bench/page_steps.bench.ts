// The good player's steps a second in Chromium's WebAssembly.
import { chromium } from "@playwright/test";
import { takeClock } from "games/gardiens/tests/browser/game_page";
import { readData } from "games/gardiens/tests/browser/native";
import { chromiumOptions } from "web/build/chromium";
import { report } from "../../../scripts/bench/measure";

const levels = ["monde1-3", "monde2-4", "monde3-3", "arene-pixel"];
const gamesPerRound = 40;
const rounds = 5;

/** Runs in the page. The best round is the one that the machine disturbed least. */
function stepsPerSecond(trial: { level: string; gamesPerRound: number; rounds: number }): number {
  driven.gardiens.putFile("level.json", new TextEncoder().encode(trial.level));
  const seeds = Array.from({ length: trial.gamesPerRound }, (_, index) => index + 1);
  const rates = Array.from({ length: trial.rounds }, () => {
    const start = performance.now();
    const games = driven.gardiens.call("simulate", { name: "level.json", player: "good", seeds }).value ?? [];
    const seconds = (performance.now() - start) / 1000;
    return games.reduce((sum, { steps }) => sum + steps, 0) / seconds;
  });
  return Math.max(...rates);
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.addInitScript(takeClock);
  await page.goto(`${process.env.RECRE_URL}gardiens/jeu.html`);
  await page.locator("dialog.start-card").waitFor();
  for (const id of levels) {
    const level = readData(`levels/${id}.json`).toString();
    const rate = await page.evaluate(stepsPerSecond, { level, gamesPerRound, rounds });
    report({ measure: `Steps a second in WebAssembly (${id})`, value: rate / 1e6, unit: "million" });
  }
} finally {
  await browser.close();
}
