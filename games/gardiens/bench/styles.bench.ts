// What changing style costs in the page, in mid-battle, and what painting the cartoon ground does.
import { chromium } from "@playwright/test";
import { openMetered, seekBattle } from "games/gardiens/bench/metered_page";
import { simulate } from "games/gardiens/tests/browser/native";
import { type Era, eras } from "games/gardiens/web/module/types";
import { chromiumOptions } from "web/build/chromium";
import { percentile } from "../../../scripts/bench/gl_meter";
import { report } from "../../../scripts/bench/measure";

const level = "arene-pixel";
/** The first two rounds set the marks that the next 17, of three switches each, must not pass. */
const settlingRounds = 2;
const rounds = settlingRounds + 17;
const paintings = 9;

/** Runs in the page: one switch, with its first frame. */
function switchTo(era: Era) {
  const { gardiens } = driven;
  glMeter.milliseconds = 0;
  const start = performance.now();
  gardiens.call("setStyle", { era, quality: "full" });
  gardiens.frame(0);
  const milliseconds = performance.now() - start - glMeter.milliseconds;
  return { era, milliseconds, megabytes: gardiens.heapBytes / 2 ** 20, objects: glMeter.objects };
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await openMetered(browser, level);
  await page.evaluate(seekBattle, { recording: simulate(level).recording, wave: 20, secondsIntoWave: 8 });
  const switches: ReturnType<typeof switchTo>[] = [];
  for (let count = 1; count <= rounds * eras.length; count++) {
    switches.push(await page.evaluate(switchTo, eras[count % eras.length] ?? "pixel"));
  }
  for (const era of eras) {
    const times = switches.filter((made) => made.era === era).map(({ milliseconds }) => milliseconds);
    report({
      measure: `Our CPU to switch to ${era}, slowest of ${rounds}`,
      value: Math.max(...times),
      unit: "ms",
      atMost: 300,
    });
    report({ measure: `Our CPU to switch to ${era}, median`, value: percentile(times, 0.5), unit: "ms" });
  }

  const [settled, last] = [switches[settlingRounds * eras.length - 1], switches.at(-1)];
  if (!settled || !last) throw new Error("No switch was made");
  const later = `${(rounds - settlingRounds) * eras.length} more switches`;
  report({ measure: "WebAssembly heap, after every style", value: last.megabytes, unit: "MB", atMost: 192 });
  report({
    measure: `Heap growth over ${later}`,
    value: last.megabytes - settled.megabytes,
    unit: "MB",
    atMost: 0,
  });
  report({
    measure: `GL objects gained over ${later}`,
    value: last.objects - settled.objects,
    unit: "objects",
    atMost: 0,
  });

  const grounds = await page.evaluate(
    (length) => Array.from({ length }, () => driven.gardiens.call("paintCartoonGround", {})),
    paintings,
  );
  const size = `${grounds[0]?.width}×${grounds[0]?.height}`;
  const median = percentile(
    grounds.map(({ milliseconds }) => milliseconds),
    0.5,
  );
  report({ measure: `Painting the ${size} cartoon ground, median`, value: median, unit: "ms", atMost: 100 });
} finally {
  await browser.close();
}
