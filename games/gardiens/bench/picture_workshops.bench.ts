// How the workshops of lights, textures and models answer a drag. They show pixel art:
// without a GPU, the browser itself holds the page's thread for each 3D frame.
import { chromium } from "@playwright/test";
import { measured } from "games/gardiens/tests/browser/native";
import { PictureWorkshop } from "games/gardiens/tests/browser/picture_workshop";
import { chromiumOptions } from "web/build/chromium";
import { longestBlockDuring } from "../../../scripts/bench/long_tasks";
import { report } from "../../../scripts/bench/measure";

const moves = 40;

/** Runs in the page: a move at each frame. */
async function drag(slider: HTMLInputElement, count: number): Promise<void> {
  for (let move = 1; move <= count; move++) {
    slider.valueAsNumber =
      Number(slider.min) + ((Number(slider.max) - Number(slider.min)) * move) / (2 * count);
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
  }
}

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function reportTour(workshop: PictureWorkshop): Promise<void> {
  const { page } = workshop;
  await workshop.press("Tout remettre");
  await workshop.settle();
  const tally = page.locator("dialog caption");
  let spent = 0;
  const block = await longestBlockDuring(page, async () => {
    await workshop.press("Mesurer tout le style");
    spent = await millisecondsOf(() => tally.waitFor({ timeout: 120_000 }));
  });
  const { measures, red, warnings } = measured<Record<string, number>>("readability", "--style", "pixel");
  const counts = (await tally.innerText()).match(/\d+/g)?.join();
  if (counts !== [measures, red, warnings].join()) throw new Error(`The page's tour counts ${counts}`);
  report({ measure: "The tour of the models, pixel", value: spent / 1000, unit: "s" });
  report({ measure: "Longest block, the tour of the models", value: block, unit: "ms", atMost: 50 });
}

const browser = await chromium.launch(chromiumOptions());
try {
  for (const [address, name] of [
    ["lumieres.html", "Clarté"],
    ["textures.html", "Seuil"],
    ["modeles.html", "Taille"],
  ] as const) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      locale: "fr-FR",
    });
    const workshop = new PictureWorkshop(page, new URL(process.env.RECRE_URL ?? "").origin);
    await workshop.open(address);
    const slider = page.getByRole("slider", { name }).first();
    const answered = () => page.waitForFunction(() => document.querySelector('.measures[aria-busy="false"]'));
    const waitAfter = async (count: number) => {
      await slider.evaluate(drag, count);
      return millisecondsOf(answered);
    };

    const afterOne = await waitAfter(1);
    await slider.press("Home");
    await answered();
    let afterMany = 0;
    const block = await longestBlockDuring(page, async () => {
      afterMany = await waitAfter(moves);
    });
    report({
      measure: `Longest block, a drag and its measures, ${address}`,
      value: block,
      unit: "ms",
      atMost: 50,
    });
    report({ measure: `One move to its measures, ${address}`, value: afterOne, unit: "ms" });
    // The work of each move, if it were kept, would make this wait many times the other.
    report({
      measure: `The last of ${moves} moves to its measures, ${address}`,
      value: afterMany,
      unit: "ms",
      atMost: Math.round(3 * afterOne + 250),
    });
    if (address === "modeles.html") await reportTour(workshop);
    await page.close();
  }
} finally {
  await browser.close();
}
