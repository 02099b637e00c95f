// What a frame costs in the page, on each map: eight players brawl on a real host, with the final rush.
import { chromium, type Page } from "@playwright/test";
import type { Driven } from "games/gouter/web/clock";
import { chromiumOptions } from "web/build/chromium";
import { meterGl, percentile } from "../../../scripts/bench/gl_meter";
import { report } from "../../../scripts/bench/measure";

const roundSeconds = 15;

declare global {
  var brawl: Driven;
}

/** Runs in the page. A frame is all of the page's tick, and the reading of the messages since the last. */
async function playRound(): Promise<{ times: number[]; drawCalls: number; heapBytes: number }> {
  const { gouter, tick } = brawl;
  let reading = 0;
  const call = gouter.call.bind(gouter);
  Object.assign(gouter, {
    call(name: "receive", args: never, bytes?: Uint8Array) {
      const start = performance.now();
      const answer = call(name, args, bytes);
      if (name === "receive") reading += performance.now() - start;
      return answer;
    },
  });

  const times: number[] = [];
  let drawCalls = 0;
  for (let last = performance.now(); !document.querySelector(".trophies"); ) {
    await new Promise((wake) => setTimeout(wake, 1000 / 60 - (performance.now() - last)));
    glMeter.milliseconds = 0;
    const start = performance.now();
    tick((start - last) / 1000, true);
    await Promise.resolve(); // Preact renders what the tick changed.
    const spent = performance.now() - start - glMeter.milliseconds + reading;
    if (document.querySelector("[data-phase=round]")) times.push(spent);
    drawCalls = Math.max(drawCalls, call("frameStats", {}).drawCalls);
    last = start;
    reading = 0;
  }
  return { times, drawCalls, heapBytes: gouter.heapBytes };
}

async function startRound(page: Page, map: string): Promise<void> {
  await page.goto(`${process.env.RECRE_URL}gouter/`);
  await page.locator(".title-actions .primary").click();
  await page.locator("[data-phase=warm-up]").waitFor();
  await page.evaluate(
    (settings) => {
      brawl.gouter.call("command", { do: "settings", players: 8, rounds: 1, rotation: "some", ...settings });
      brawl.gouter.call("command", { do: "ready", ready: true });
    },
    { roundSeconds, maps: [map], botLevel: "tough" as const },
  );
}

const { maps }: { maps: { id: string }[] } = await (await fetch(`${process.env.RECRE_URL}api/gouter`)).json();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(
    "globalThis.__name = (f) => f; globalThis.gouterClock = (page) => { brawl = page; }",
  );
  await page.addInitScript(meterGl);
  for (const { id } of maps) {
    await startRound(page, id);
    const { times, drawCalls, heapBytes } = await page.evaluate(playRound);
    const brawlName = `Goûtermageddon, ${id}, 8 players`;
    report({
      measure: `Our CPU per frame, p95 (${brawlName})`,
      value: percentile(times, 0.95),
      unit: "ms",
      atMost: 4,
    });
    report({ measure: `Draw calls, most (${brawlName})`, value: drawCalls, unit: "calls" });
    report({ measure: `WebAssembly heap (${brawlName})`, value: heapBytes / 2 ** 20, unit: "MB" });
  }
} finally {
  await browser.close();
}
