// How the level editor answers: its verdict, its tuning, and how long it keeps its thread.
import { chromium } from "@playwright/test";
import { EditorPage } from "games/gardiens/tests/browser/editor_page";
import { readData } from "games/gardiens/tests/browser/native";
import { chromiumOptions } from "web/build/chromium";
import { longestBlockDuring } from "../../../scripts/bench/long_tasks";
import { report } from "../../../scripts/bench/measure";

const levelId = "monde3-4";
const burstEdits = 40;

/** Runs in the page: edits the gold, once a frame, and times the verdict from the last edit. */
async function timeVerdict(edits: number): Promise<number> {
  const slider = document.querySelector<HTMLInputElement>('[data-keys="or"] .slider');
  const line = document.querySelector(".verdict-line");
  if (!slider || !line) throw new Error("The editor is not open");
  for (let edit = 0; edit < edits; edit++) {
    await new Promise(requestAnimationFrame);
    slider.stepUp();
    slider.dispatchEvent(new Event("input"));
  }
  const start = performance.now();
  do await new Promise((resume) => setTimeout(resume));
  while (line.ariaBusy === "true");
  return performance.now() - start;
}

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: "fr-FR",
    serviceWorkers: "block",
  });
  const editor = new EditorPage(page);
  const level = JSON.parse(new TextDecoder().decode(readData(`levels/${levelId}.json`)));
  await editor.open(`${new URL(process.env.RECRE_URL ?? "").origin}/`, `?niveau=${levelId}`);
  await editor.verdict.waitFor();
  const ms = (measure: string, value: number, atMost: number) =>
    report({ measure: `Editor: ${measure} (${levelId})`, value, unit: "ms", atMost });

  const block = await longestBlockDuring(page, async () => {
    ms("an edit to its verdict", await page.evaluate(timeVerdict, 1), 250);
    // Were stale work not cancelled, this would be as many times longer.
    ms(
      `the last of ${burstEdits} quick edits to its verdict`,
      await page.evaluate(timeVerdict, burstEdits),
      250,
    );
    for (const { x, y } of level.chemin.slice(1)) await editor.drag([x, y], [x, y + 1]);
    await editor.type("Or de départ, valeur exacte", "100");
    await editor.press("Vagues", "Gardiens", "Verdict");
    const start = performance.now();
    await editor.press("Régler automatiquement", "Appliquer");
    ms("auto-tune, after moving the path and cutting the gold", performance.now() - start, 15_000);
    await editor.verdict.waitFor();
  });
  ms("longest block of the page's thread", block, 50);
} finally {
  await browser.close();
}
