// A game against the search, in the page, at the show's own pace: what the opponent and the show cost.
import { chromium } from "@playwright/test";
import { catchUp, drag, keep, moveOf, rehearse, settled } from "games/camping/tests/browser/campsite";
import { readyModule } from "games/camping/tests/browser/node_module";
import { chromiumOptions } from "web/build/chromium";
import type { Answer } from "web/module/remote_worker";
import { report } from "../../../scripts/bench/measure";

/** These first turns are timed at a person's pace, and the rest are only played. */
const pacedTurns = 25;

declare global {
  var thoughts: { milliseconds: number; heapBytes: number }[];
}

/** Runs in the page: times each question to the opponent's worker, until its answer is back. */
function timeThoughts(): void {
  globalThis.thoughts = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request: object) {
    const asked = performance.now();
    const note = ({ data }: MessageEvent<Answer>) => {
      if (!data.value) return;
      thoughts.push({ milliseconds: performance.now() - asked, heapBytes: data.heapBytes });
      this.removeEventListener("message", note);
    };
    if ("name" in request && request.name === "think") this.addEventListener("message", note);
    postMessage.call(this, request);
  };
}

const camping = await readyModule();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
await page.addInitScript("globalThis.__name = (named) => named");
await page.addInitScript(timeThoughts);
await rehearse(page, { seed: 1 });
await keep(page, { "recre.camping.options": { opponent: "search", knowsHighSeason: true } });
await page.goto(`${process.env.RECRE_URL}camping/`);
await page.locator(".title-play .primary").click();
await settled(page);

const waits: number[] = [];
while (await page.locator("[data-phase=choosing]").count()) {
  await catchUp(page, camping);
  await drag(page, moveOf(camping));
  const dropped = performance.now();
  await page.waitForFunction(() => !document.querySelector("[data-phase=showing]"));
  if (waits.length < pacedTurns) waits.push((performance.now() - dropped) / 1000);
  else await page.evaluate(() => Object.assign(campingRehearsal ?? {}, { pace: 0 }));
}
const timed = await page.evaluate(() => thoughts);
await browser.close();
if (timed.length === 0) throw new Error("The opponent never thought in its worker");

report({
  measure: "Camping: the search's longest move, to its worker and back",
  value: Math.max(...timed.map(({ milliseconds }) => milliseconds)),
  unit: "ms",
  atMost: 300,
});
report({
  measure: "Camping: the heap of the search's worker",
  value: Math.max(...timed.map(({ heapBytes }) => heapBytes)) / 2 ** 20,
  unit: "MB",
  atMost: 32,
});
// Three minutes of showing leave the person six seconds a turn, within ten minutes.
report({
  measure: "Camping: waiting for the show over 70 turns, from the mean turn",
  value: (70 * waits.reduce((sum, wait) => sum + wait)) / waits.length,
  unit: "s",
  atMost: 180,
});
