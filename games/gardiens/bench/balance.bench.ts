// How long equilibrage.html takes to answer.
import { chromium, type Page } from "@playwright/test";
import { BalancePage } from "games/gardiens/tests/browser/balance_page";
import { builtInLevels, readData, simulate } from "games/gardiens/tests/browser/native";
import { chromiumOptions } from "web/build/chromium";
import { longestBlockDuring } from "../../../scripts/bench/long_tasks";
import { report } from "../../../scripts/bench/measure";

/**
 * Runs in the page. It moves a slider once a frame through `values`, and gives the time from the last move to
 * the curves of that value. They are known by the gold that the chart says was there at wave 1.
 */
async function timeGoldDrag(values: number[]): Promise<number> {
  const slider = document.querySelector<HTMLInputElement>('[data-keys="or"] .slider');
  if (!slider) throw new Error("The level's settings are not shown");
  let start = 0;
  for (const value of values) {
    await new Promise(requestAnimationFrame);
    start = performance.now();
    slider.valueAsNumber = value;
    slider.dispatchEvent(new Event("input"));
  }
  for (let shown = 0; shown !== slider.valueAsNumber; ) {
    await new Promise(requestAnimationFrame);
    const rows = [...document.querySelectorAll("[data-chart=gold] .tooltip .was")].slice(-2);
    shown = rows.reduce((gold, row) => gold + Number.parseInt(row.textContent ?? "", 10), 0);
    if (performance.now() > start + 10_000) throw new Error("The curves never came");
  }
  return performance.now() - start;
}

/** Runs in the page. The new curves are known by the threat of wave 1, which is marked as changed. */
async function timeLifeDoubling(): Promise<number> {
  const slider = document.querySelector<HTMLInputElement>('[data-keys="monstres.gluant.pv"] .slider');
  if (!slider) throw new Error("The Gluant's settings are not shown");
  const start = performance.now();
  slider.valueAsNumber *= 2;
  slider.dispatchEvent(new Event("input"));
  while (!document.querySelector("[data-chart=race] .tooltip ins")) {
    await new Promise(requestAnimationFrame);
    if (performance.now() > start + 10_000) throw new Error("The curves never came");
  }
  return performance.now() - start;
}

/** Four games of each level stand for real ones, so that the shared server keeps none. */
async function serveGames(page: Page): Promise<void> {
  const games = builtInLevels().flatMap((niveau) =>
    ["good", "braise", "no-upgrades", "grondin"].map((player) => ({
      listed: { id: `${niveau}-${player}`, date: new Date(0).toISOString(), niveau, pseudo: player },
      recording: simulate(niveau, { player }).recording,
    })),
  );
  await page.route("**/api/parties?*", (route) => {
    const id = new URL(route.request().url()).searchParams.get("id");
    const game = games.find(({ listed }) => listed.id === id);
    return route.fulfill(
      game ? { body: game.recording } : { json: { parties: games.map(({ listed }) => listed) } },
    );
  });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: "en",
    serviceWorkers: "block",
  });
  await serveGames(page);
  const workshop = new BalancePage(page);
  const note = (measure: string, value: number, atMost: number) =>
    report({ measure, value, unit: "ms", atMost });
  const drag = async (...values: number[]) => {
    await page.locator("[data-chart=gold] .chart-area").press("Home");
    return page.evaluate(timeGoldDrag, values);
  };
  await workshop.open(new URL(process.env.RECRE_URL ?? "").origin, "monde1-1");

  const block = await longestBlockDuring(page, async () => {
    const moves: number[] = [];
    for (const level of await page.locator("[data-level^=monde]").all()) {
      await level.click();
      await workshop.settle();
      moves.push(await drag(350));
    }
    note("Balance: slider to new curves, worst campaign level", Math.max(...moves), 250);
    const long = Array.from({ length: 60 }, (_, move) => 360 + move);
    note("Balance: the same after a drag of 60 moves, whose work is stale", await drag(...long), 250);

    await workshop.type("or", 90);
    await page.getByRole("button", { name: "Auto-tune" }).click();
    const tuned = page.locator(".auto-tune li").first();
    note(
      "Balance: auto-tune of the last level, with a third of its gold",
      await timed(() => tuned.waitFor()),
      15_000,
    );
    await workshop.chooseTopic("monster");
    await page.getByRole("button", { name: "Reset all" }).click();
    await workshop.settle();
    await page.locator("[data-chart=race] .chart-area").press("Home");
    note(
      "Balance: a slider of the numbers to new curves, last level",
      await page.evaluate(timeLifeDoubling),
      250,
    );
    await workshop.type("monstres.gluant.pv", 45);
  });

  // The edits come back with the page, and no result does.
  await page.reload();
  const tourButton = page.getByRole("button", { name: "Full tour" });
  await tourButton.waitFor();
  const tourBlock = await longestBlockDuring(page, async () => {
    const tour = async () => {
      await tourButton.click();
      await page.locator("dialog:has(.tour):not(:has(progress))").waitFor();
    };
    note(
      "Balance: the full tour, before and after, with 56 games, from a fresh page",
      await timed(tour),
      3000,
    );
  });

  const hopeless = JSON.parse(readData("levels/monde3-4.json").toString());
  hopeless.socles.length = 2;
  await page.route("**/levels/monde3-4.json", (route) => route.fulfill({ json: hopeless }));
  await page.reload();
  await page.getByRole("button", { name: "Auto-tune" }).click();
  const answer = page.locator(".auto-tune [role=status]", { hasText: /\w/ });
  note(
    "Balance: auto-tune of the last level, cut to two pedestals",
    await timed(() => answer.waitFor()),
    15_000,
  );
  note("Balance: longest block of the main thread", Math.max(block, tourBlock), 50);
} finally {
  await browser.close();
}
