// How long revoir.html takes to show another moment of a long game: the expert's, of over 30 waves.
import { chromium } from "@playwright/test";
import { simulate } from "games/gardiens/tests/browser/native";
import { ReplayPage } from "games/gardiens/tests/browser/replay_page";
import { chromiumOptions } from "web/build/chromium";
import { report } from "../../../scripts/bench/measure";

const seeks = 100;

/** Runs in the page. Each time goes from the slider's event to the laid-out interface and the frame's last GL call. */
async function timeSeeks(count: number): Promise<number[]> {
  const slider = document.querySelector("input");
  const gl = document.querySelector("canvas")?.getContext("webgl2");
  if (!slider || !gl) throw new Error("No game is being watched");
  const goldenRatio = (Math.sqrt(5) - 1) / 2; // Its multiples leap back and forth, and cover the game evenly.
  const times: number[] = [];
  for (let seek = 1; seek <= count; seek++) {
    // Drawing in software would otherwise compete for the cores with the seek being timed.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const step = Math.round(((seek * goldenRatio) % 1) * Number(slider.max));
    const start = performance.now();
    slider.valueAsNumber = step;
    slider.dispatchEvent(new Event("input"));
    await Promise.resolve(); // Preact renders in a microtask.
    slider.getBoundingClientRect();
    driven.tick(0, true);
    times.push(performance.now() - start);
    if (driven.gardiens.call("replayPosition", {}).step !== step) throw new Error(`Step ${step} was missed`);
  }
  return times;
}

const { recording, outcome } = simulate("arene-pixel", { player: "expert" });
if (outcome.waves < 30) throw new Error("The expert no longer holds 30 waves");

const browser = await chromium.launch(chromiumOptions());
try {
  const replay = new ReplayPage(await browser.newPage({ viewport: { width: 1280, height: 720 } }));
  await replay.watch(recording, new URL(process.env.RECRE_URL ?? "").origin);
  await replay.advance(0.1);
  const times = (await replay.page.evaluate(timeSeeks, seeks)).sort((a, b) => a - b);
  const game = `${seeks} seeks in ${outcome.waves} waves`;
  report({
    measure: `A seek in the page, worst (${game})`,
    value: Math.max(...times),
    unit: "ms",
    atMost: 100,
  });
  report({
    measure: `A seek in the page, median (${game})`,
    value: times[seeks / 2] ?? Number.NaN,
    unit: "ms",
  });
} finally {
  await browser.close();
}
