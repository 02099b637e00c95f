// How fast the module renders sound, in how much memory, and how soon an effect starts.
import { chromium, type Page } from "@playwright/test";
import { takeClock } from "games/gardiens/tests/browser/game_page";
import { framesOfDelay, openToListen, startListening } from "games/gardiens/tests/browser/listening";
import { readData } from "games/gardiens/tests/browser/native";
import { type SoundCalls, situations, soundFiles } from "games/gardiens/web/module/sound_types";
import { eras } from "games/gardiens/web/module/types";
import { chromiumOptions } from "web/build/chromium";
import { report } from "../../../scripts/bench/measure";

type Trial = SoundCalls["mixSituation"][0];

const levelFiles = ["monde1-3", "monde2-4", "monde3-4", "arene-pixel"].map((id) => `levels/${id}.json`);
const files = [...soundFiles, ...levelFiles].map((path): [string, string] => [path, String(readData(path))]);

/** Runs in the page. The time includes playing the game, and rendering each effect that it needs. */
function mixAll(given: { files: [string, string][]; trials: Trial[] }) {
  const { gardiens } = driven;
  const heapBefore = gardiens.heapBytes;
  for (const [path, text] of given.files) gardiens.putFile(path, new TextEncoder().encode(text));
  gardiens.call("loadEffects", {});
  gardiens.call("loadOrchestras", {});
  const speeds = given.trials.map((trial) => {
    const start = performance.now();
    const mixed = gardiens.call("mixSituation", trial);
    if (!mixed.value) throw new Error(JSON.stringify(mixed.errors));
    return mixed.value.seconds / ((performance.now() - start) / 1000);
  });
  return { speeds, heapGrowth: gardiens.heapBytes - heapBefore };
}

async function measureRendering(page: Page): Promise<void> {
  await page.addInitScript(takeClock);
  await page.goto("gardiens/jeu.html", { waitUntil: "networkidle" });
  await page.locator("dialog.start-card").waitFor();
  const trials = eras.flatMap((era) => situations.map((situation) => ({ era, situation })));
  const { speeds, heapGrowth } = await page.evaluate(mixAll, { files, trials });
  for (const era of eras) {
    const value = Math.min(...speeds.filter((_, index) => trials[index]?.era === era));
    report({
      measure: `Slowest sound situation, ${era}, WebAssembly`,
      value,
      unit: "× real time",
      atLeast: 25,
    });
  }
  report({
    measure: "Heap added by all the sound situations",
    value: heapGrowth / 1e6,
    unit: "MB",
    atMost: 32,
  });
}

async function measureDelay(page: Page): Promise<void> {
  await startListening(await openToListen(page));
  const value = await framesOfDelay(page, 0);
  report({ measure: "From an event to the start of its effect", value, unit: "frames", atMost: 0 });
}

const browser = await chromium.launch(chromiumOptions());
try {
  for (const measure of [measureRendering, measureDelay]) {
    const page = await browser.newPage({ baseURL: process.env.RECRE_URL, locale: "fr-FR" });
    // tsx names the functions that it sends to the page.
    await page.addInitScript("globalThis.__name = (value) => value");
    await measure(page);
    await page.close();
  }
} finally {
  await browser.close();
}
