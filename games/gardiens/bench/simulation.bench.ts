// How fast the simulated players play: against the original game's figures, and over the full tour.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { takeClock } from "games/gardiens/tests/browser/game_page";
import { chromiumOptions } from "web/build/chromium";
import { report } from "../../../scripts/bench/measure";

/** Its good player on one core, on its own levels of these names. */
const originalStepsPerSecond = {
  "monde1-3": 354_000,
  "monde2-4": 309_000,
  "monde3-3": 100_000,
  "arene-pixel": 138_000,
};

/** What the yardstick took on the machine that gave those figures. */
const originalYardstickSeconds = 6.4;

/** The targets hold on the original's level files, which are not ours to ship. Ours are more crowded. */
const originalLevels = process.env.RECRE_ORIGINAL_LEVELS;
const levelFolder = originalLevels ?? "games/gardiens/data/levels";

const games = 200;

const output = (program: string, args: string[]) => execFileSync(program, args, { encoding: "utf8" });

/** Three hundred million floating-point remainders, in a fresh Node. */
function yardstickSeconds(): number {
  const start = performance.now();
  output(process.execPath, [
    "-e",
    "let r = 1; for (let n = 1; n <= 3e8; n++) r = (r * 1.0000001 + n) % 1000003",
  ]);
  return (performance.now() - start) / 1000;
}

function nativeStepsPerSecond(file: string): number {
  const printed = output("build/bin/recre", ["gardiens", "simulate", file, "--games", `${games}`, "--json"]);
  const { totalSteps, seconds }: { totalSteps: number; seconds: number } = JSON.parse(printed);
  return totalSteps / seconds;
}

/** Runs in the page. */
function pageStepsPerSecond(trial: { level: string; games: number }): number {
  driven.gardiens.putFile("level.json", new TextEncoder().encode(trial.level));
  const seeds = Array.from({ length: trial.games }, (_, index) => index + 1);
  const start = performance.now();
  const played = driven.gardiens.call("simulate", { name: "level.json", player: "good", seeds }).value ?? [];
  return played.reduce((sum, { steps }) => sum + steps, 0) / ((performance.now() - start) / 1000);
}

async function measureSteps(page: Page): Promise<void> {
  const machineSpeed = originalLevels ? originalYardstickSeconds / yardstickSeconds() : undefined;
  for (const [id, original] of Object.entries(originalStepsPerSecond)) {
    const file = join(levelFolder, `${id}.json`);
    const level = readFileSync(file, "utf8");
    const targets = [
      { name: "native", atLeast: 25, run: async () => nativeStepsPerSecond(file) },
      { name: "WebAssembly", atLeast: 12, run: () => page.evaluate(pageStepsPerSecond, { level, games }) },
    ];
    for (const { name, atLeast, run } of targets) {
      const measure = `Steps a second, ${id}, ${name}`;
      const rate = await run();
      report({ measure, value: rate / 1e6, unit: "million" });
      if (machineSpeed)
        report({ measure, value: rate / (original * machineSpeed), unit: "× the original", atLeast });
    }
  }
}

function measureTour(): void {
  const tour = ["build/bin/recre", "gardiens", "balance", "--jobs", "2"];
  const { status, stderr } = spawnSync("/usr/bin/time", ["--format", "%e %M", ...tour], { encoding: "utf8" });
  const [seconds, kilobytes] = stderr.split(" ").map(Number);
  if (status !== 0 || seconds === undefined || kilobytes === undefined)
    throw new Error(`The tour failed: ${stderr}`);
  report({ measure: "Full balance tour, two cores", value: seconds, unit: "s", atMost: 1 });
  report({ measure: "Full balance tour, peak memory", value: kilobytes / 1000, unit: "MB", atMost: 50 });
}

measureTour();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.addInitScript(takeClock);
  await page.goto(`${process.env.RECRE_URL}gardiens/jeu.html`);
  await page.locator("dialog.start-card").waitFor();
  await measureSteps(page);
} finally {
  await browser.close();
}
