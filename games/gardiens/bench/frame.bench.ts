// What a frame of full battle costs in the page, in each style and quality: the good player's arena
// game, through one late wave.
import { chromium } from "@playwright/test";
import { openMetered, seekBattle } from "games/gardiens/bench/metered_page";
import { simulate } from "games/gardiens/tests/browser/native";
import type { Era, FrameStats, Quality } from "games/gardiens/web/module/types";
import { chromiumOptions } from "web/build/chromium";
import { percentile } from "../../../scripts/bench/gl_meter";
import { report } from "../../../scripts/bench/measure";

const level = "arene-pixel";
/** All three kinds of monster at once, against a complete defence. */
const wave = 20;
const secondsIntoWave = 8;
/** Played at ×3, where a frame has most to do. */
const frames = 300;

const runs: { era: Era; quality: Quality; triangles?: number; screenPasses?: number }[] = [
  { era: "pixel", quality: "full" },
  { era: "cartoon", quality: "full", triangles: 300_000 },
  { era: "cartoon", quality: "economy", triangles: 100_000, screenPasses: 1 },
  { era: "voxel", quality: "full", triangles: 300_000 },
  { era: "voxel", quality: "economy", triangles: 100_000, screenPasses: 1 },
];

/** Runs in the page. */
function playBattle({ era, quality, frames }: { era: Era; quality: Quality; frames: number }) {
  const { gardiens } = driven;
  gardiens.call("setStyle", { era, quality });
  gardiens.frame(0);
  gardiens.call("setSpeed", { speed: 3 });
  const samples = Array.from({ length: frames }, () => {
    glMeter.milliseconds = 0;
    const start = performance.now();
    gardiens.frame(1 / 60);
    const milliseconds = performance.now() - start - glMeter.milliseconds;
    return { ...gardiens.call("frameStats", {}), milliseconds };
  });
  return { samples, heapBytes: gardiens.heapBytes };
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await openMetered(browser, level);
  const { recording } = simulate(level);
  for (const { era, quality, triangles, screenPasses } of runs) {
    await page.evaluate(seekBattle, { recording, wave, secondsIntoWave });
    const { samples, heapBytes } = await page.evaluate(playBattle, { era, quality, frames });
    const battle = `${level}, wave ${wave} at ×3, ${era === "pixel" ? era : `${era}, ${quality}`}`;
    const most = (name: keyof FrameStats) => Math.max(...samples.map((sample) => sample[name]));
    const times = samples.map(({ milliseconds }) => milliseconds);
    report({
      measure: `Our CPU per frame, p95 (${battle})`,
      value: percentile(times, 0.95),
      unit: "ms",
      atMost: 2,
    });
    report({ measure: `Draw calls, most (${battle})`, value: most("drawCalls"), unit: "calls", atMost: 100 });
    if (era === "pixel") {
      report({ measure: `WebAssembly heap (${battle})`, value: heapBytes / 2 ** 20, unit: "MB", atMost: 64 });
      continue;
    }
    report({
      measure: `Triangles, most (${battle})`,
      value: most("triangles"),
      unit: "triangles",
      atMost: triangles,
    });
    report({
      measure: `Screen passes, most (${battle})`,
      value: most("screenPasses"),
      unit: "passes",
      atMost: screenPasses,
    });
  }
} finally {
  await browser.close();
}
