// What a frame of full battle costs in the page: the good player's arena game, through one late wave.
import { chromium } from "@playwright/test";
import { takeClock } from "games/gardiens/tests/browser/game_page";
import { simulate } from "games/gardiens/tests/browser/native";
import { chromiumOptions } from "web/build/chromium";
import { report } from "../../../scripts/bench/measure";

const level = "arene-pixel";
/** All three kinds of monster at once, against a complete defence. */
const wave = 20;
const secondsIntoWave = 8;
/** Played at ×3, where a frame has most to do. */
const frames = 300;

declare global {
  var glMilliseconds: number;
}

/** Runs in the page: adds up the time spent inside WebGL. */
function timeGlCalls(): void {
  globalThis.glMilliseconds = 0;
  const prototype = WebGL2RenderingContext.prototype;
  for (const [name, { value: original }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (typeof original !== "function") continue;
    Object.defineProperty(prototype, name, {
      value(...parameters: unknown[]) {
        const start = performance.now();
        const result = original.apply(this, parameters);
        glMilliseconds += performance.now() - start;
        return result;
      },
    });
  }
}

/** Runs in the page. */
function playBattle(battle: { recording: string; wave: number; secondsIntoWave: number; frames: number }) {
  const { gardiens } = driven;
  const gl = document.querySelector("canvas")?.getContext("webgl2");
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
  gardiens.frame(0);
  gardiens.call("setSpeed", { speed: 3 });

  const samples = Array.from({ length: battle.frames }, () => {
    // Drawing in software would otherwise compete for the cores with the frame being timed.
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    glMilliseconds = 0;
    const start = performance.now();
    gardiens.frame(1 / 60);
    const milliseconds = performance.now() - start - glMilliseconds;
    return { ...gardiens.call("frameStats", {}), milliseconds };
  });
  return { samples, heapBytes: gardiens.heapBytes };
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(takeClock);
  await page.addInitScript(timeGlCalls);
  await page.goto(`${process.env.RECRE_URL}gardiens/jeu.html?niveau=${level}`);
  await page.locator("dialog.start-card").waitFor();

  const { recording } = simulate(level);
  const { samples, heapBytes } = await page.evaluate(playBattle, {
    recording,
    wave,
    secondsIntoWave,
    frames,
  });
  const times = samples.map((sample) => sample.milliseconds).sort((a, b) => a - b);
  const battle = `${level}, wave ${wave} at ×3`;
  const p95 = times[Math.floor(0.95 * times.length)] ?? Number.NaN;
  const drawCalls = Math.max(...samples.map((sample) => sample.drawCalls));
  report({ measure: `Our CPU per frame, p95 (${battle})`, value: p95, unit: "ms", atMost: 2 });
  report({ measure: `Draw calls, most (${battle})`, value: drawCalls, unit: "calls", atMost: 100 });
  report({ measure: `WebAssembly heap (${battle})`, value: heapBytes / 2 ** 20, unit: "MB", atMost: 64 });
} finally {
  await browser.close();
}
