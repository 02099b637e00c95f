// How soon the sound workshop answers a slider, and whether it keeps the page free meanwhile.
import { chromium, type Locator } from "@playwright/test";
import { SoundWorkshop } from "games/gardiens/tests/browser/sound_workshop";
import { chromiumOptions } from "web/build/chromium";
import { longestBlockDuring } from "../../../scripts/bench/long_tasks";
import { report } from "../../../scripts/bench/measure";

/** Runs in the page: one step a frame. Counts the answers meanwhile, then times the last. */
async function drag(slider: HTMLInputElement, moves: number) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const pictures = new Set<string>();
  for (let move = 0; move < moves; move++) {
    await nextFrame();
    pictures.add(
      [...document.querySelectorAll(".wave, .curve, .point")].map((path) => path.getAttribute("d")).join(),
    );
    slider.stepUp();
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  }
  slider.dispatchEvent(new Event("change", { bubbles: true }));
  const start = performance.now();
  do await nextFrame();
  while (document.querySelector('.subject[aria-busy="true"]'));
  return { answers: pictures.size - 1, milliseconds: performance.now() - start };
}

const dragBy = (control: Locator, moves: number) => control.getByRole("slider").evaluate(drag, moves);
const framesInTwoSeconds = 120;

const browser = await chromium.launch(chromiumOptions());
try {
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ baseURL: process.env.RECRE_URL, locale: "fr-FR", viewport });
  const workshop = new SoundWorkshop(page);
  await workshop.open("effect/poser");
  let longest = await longestBlockDuring(page, async () => {
    const start = performance.now();
    await workshop.button("Tour complet").click();
    await page.locator("progress").waitFor();
    await page.locator("progress").waitFor({ state: "detached" });
    report({
      measure: "Sound workshop: full tour",
      value: (performance.now() - start) / 1000,
      unit: "s",
      atMost: 15,
    });
    await page.keyboard.press("Escape");
  });

  for (const [what, subject, keys, atMost] of [
    ["an effect", "effect/poser", "couches.0.volume", 250],
    ["a theme", "music", "volumes.vague", 1000],
    ["a situation", "situation/crowd", "volumes.vague", 1000],
  ] as const) {
    await workshop.open(subject);
    const block = await longestBlockDuring(page, async () => {
      const { milliseconds } = await dragBy(workshop.control(keys), 1);
      report({
        measure: `Sound workshop: slider to the measures of ${what}`,
        value: milliseconds,
        unit: "ms",
        atMost,
      });
      const long = await dragBy(workshop.control(keys), framesInTwoSeconds);
      report({
        measure: `Sound workshop: answers during a drag, for ${what}`,
        value: long.answers,
        unit: "in 2 s",
        atLeast: 2,
      });
      // Were stale work kept, it would be a hundred times as long.
      report({
        measure: `Sound workshop: the last answer after a drag, for ${what}`,
        value: long.milliseconds,
        unit: "ms",
        atMost: 2 * atMost,
      });
    });
    longest = Math.max(longest, block);
  }

  await workshop.open("effect/poser");
  const addLayer = async () => {
    await page.getByRole("combobox", { name: /^Ajouter\s: Couches/ }).selectOption("cloche");
    await workshop.settle();
  };
  longest = Math.max(longest, await longestBlockDuring(page, addLayer));
  report({
    measure: "Sound workshop: longest block of the main thread",
    value: longest,
    unit: "ms",
    atMost: 50,
  });
} finally {
  await browser.close();
}
