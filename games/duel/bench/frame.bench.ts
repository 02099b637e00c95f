// What a frame costs in the page, at ten a side in the rain; and whether ten matches leave anything behind.
import { chromium } from "@playwright/test";
import { takeClock } from "games/duel/tests/browser/duel_page";
import { type Look, styles } from "games/duel/web/module/types";
import { chromiumOptions } from "web/build/chromium";
import { meterGl, percentile } from "../../../scripts/bench/gl_meter";
import { report } from "../../../scripts/bench/measure";

const storm = { heading: 0, wind: 0.7, gusts: 0.7, rain: 1, fog: 0.4 };
const matches = 10;

interface Outing {
  look: Look;
  seed: number;
  /** Of the page's clock. With a long one, a whole match takes few frames. */
  stepSeconds: number;
  mostFrames: number;
}

/**
 * Runs in the page. Rubis plays the first card that it can, and `greedy` answers. A frame is all of the
 * page's tick; only those during which something is being shown are kept.
 */
async function watch({ look, seed, stepSeconds, mostFrames }: Outing) {
  const { duel, app, tick } = duelPage;
  const playACard = (): boolean => {
    for (let piece = 0; piece < 10; piece++) {
      duel.call("activateNext", {});
      for (let slot = 0; slot < (duel.call("table", {})?.command?.hand.length ?? 0); slot++) {
        if (duel.call("take", { kind: "card", slot })) continue;
        for (let aim = 0; aim < 2; aim++) {
          const [cell] = duel.call("table", {})?.command?.offered ?? [];
          if (cell) duel.call("choose", { cell });
          if (duel.call("table", {})?.phase === "watch") return true;
        }
        duel.call("putDown", {});
      }
    }
    return false;
  };

  app.computer.forget();
  duel.call("setLook", look);
  duel.call("begin", { teamSize: 10, boardSize: 14, isDrafted: false, seed, bot: "greedy" });
  tick(0, true);
  const frames = [];
  while (frames.length < mostFrames) {
    glMeter.milliseconds = 0;
    const start = performance.now();
    tick(stepSeconds, true);
    await Promise.resolve(); // Preact renders what the tick changed.
    const milliseconds = performance.now() - start - glMeter.milliseconds;
    const table = app.play.table.value;
    if (table?.phase === "watch") frames.push({ milliseconds, ...duel.call("frameStats", {}) });
    else if (table?.isComputerToDecide) await app.computer.ready;
    else if (table?.command) playACard() || duel.call("endTurn", {});
    else if (table?.phase === "match-over") break;
    else if (duel.call("nextRound", {})) throw new Error(`The match is stuck in "${table?.phase}"`);
  }
  return frames;
}

/** Runs in the page: goes back to one same scene, drawn anew, where anything more in memory has leaked. */
function weighAtRest(looks: Look[]) {
  const { duel } = duelPage;
  duel.call("idle", { seed: 1 });
  for (const look of looks) {
    duel.call("setLook", look);
    duel.frame(0, true);
  }
  return {
    heapBytes: duel.heapBytes,
    usedBytes: duel.call("allocatedBytes", {}),
    glObjects: glMeter.objects,
  };
}

const lookOf = (style: Look["style"], isEconomy = false): Look => ({
  style,
  weather: storm,
  isEconomy,
  isMotionReduced: false,
  speed: 1,
});

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript("globalThis.__name = (named) => named");
  await page.addInitScript(takeClock);
  await page.addInitScript(meterGl);
  await page.goto(`${process.env.RECRE_URL}duel/`);
  await page.waitForFunction(() => "duelPage" in globalThis);

  const looks = [...styles.map((style) => lookOf(style)), lookOf("cartoon", true)];
  const most = { drawCalls: 0, triangles: 0 };
  const timesOf = async (outing: Outing) => {
    const frames = await page.evaluate(watch, outing);
    for (const { drawCalls, triangles } of frames) {
      most.drawCalls = Math.max(most.drawCalls, drawCalls);
      most.triangles = Math.max(most.triangles, triangles);
    }
    return frames.map(({ milliseconds }) => milliseconds);
  };

  const rests = [];
  for (let seed = 1; seed <= matches; seed++) {
    const look = lookOf(styles[seed % styles.length] ?? "cartoon");
    await timesOf({ look, seed, stepSeconds: 0.15, mostFrames: Infinity });
    rests.push(await page.evaluate(weighAtRest, [lookOf("jouet"), lookOf("cartoon")]));
  }
  // A frame's time depends on its step, so these take the screen's.
  for (const [index, look] of looks.entries()) {
    const times = await timesOf({ look, seed: matches + 1 + index, stepSeconds: 1 / 60, mostFrames: 2400 });
    const where = `Duel, 10 a side in rain, ${look.style}${look.isEconomy ? ", economy" : ""}`;
    report({
      measure: `Our CPU per frame, p95 (${where})`,
      value: percentile(times, 0.95),
      unit: "ms",
      atMost: 4,
    });
  }

  const [first, last] = [rests[0], rests.at(-1)];
  if (!first || !last) throw new Error("No match was played");
  const tell = (what: string, value: number, unit: string, atMost: number) =>
    report({
      measure: `${what} (Duel, ${matches} matches at 10 a side in rain, all styles)`,
      value,
      unit,
      atMost,
    });
  tell("Draw calls, most", most.drawCalls, "calls", 150);
  tell("Triangles, most", most.triangles, "triangles", 400_000);
  tell("WebAssembly heap", last.heapBytes / 2 ** 20, "MB", 256);
  tell(
    "Growth of the bytes in use after the first match",
    (last.usedBytes - first.usedBytes) / 1000,
    "kB",
    50,
  );
  tell("Growth of the GL objects after the first match", last.glObjects - first.glObjects, "objects", 0);
} finally {
  await browser.close();
}
