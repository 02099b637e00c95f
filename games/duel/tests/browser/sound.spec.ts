import type { Page } from "@playwright/test";
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { stackDecks } from "games/duel/tests/browser/stacked_decks";
import { barsScheduled, expectSound, lendEar } from "web/tests/ear";
import { expect, test } from "web/tests/fixtures";
import { storeLive } from "web/tests/stored";

const quickly = { intervals: [50] };

const loopsPlaying = (page: Page) =>
  page.evaluate(() => ear.starts.filter(({ isLoop, wasStopped }) => isLoop && !wasStopped).length);

/** Runs in the page, at the ear's own pace. Tells the fireball’s effects in order, and when a sound is cut short. */
async function hearSpell(): Promise<string[]> {
  const { app, tick } = duelPage;
  const story: string[] = [];
  const hear = app.sound.hear.bind(app.sound);
  app.sound.hear = (cues) => {
    story.push(...cues.map(({ sound }) => sound).filter((sound) => sound.startsWith("fireball:")));
    hear(cues);
  };
  const known = ear.starts.length;
  const isCut = () => ear.starts.slice(known).some(({ when, wasStopped }) => when === 0 && wasStopped);
  while (app.play.table.value?.phase === "watch") {
    const told = story.length;
    tick(0.05, false);
    if (story.length > told) await new Promise((wake) => setTimeout(wake, 300));
    if (isCut() && !story.includes("cut")) story.push("cut");
  }
  return story;
}

test("music plays, the ambience follows the weather, and a spell's flight stops on contact", async ({
  page,
}) => {
  const warnings: string[] = [];
  page.on("console", (message) => message.text().startsWith("No sound") && warnings.push(message.text()));
  await page.addInitScript(lendEar);
  await stackDecks(page, ["fireball", "fireball", "fireball"]);
  const duel = await new DuelPage(page).open();
  await storeLive(page, "recre.duel.options", { wind: 0, rain: 0 });
  await storeLive(page, "recre.options", { quality: "economy" });
  await duel.quickStart();
  await expectSound(page);
  await expect.poll(async () => (await barsScheduled(page)).length, quickly).toBeGreaterThan(0);

  await expect.poll(() => loopsPlaying(page), quickly).toBe(1);
  await storeLive(page, "recre.duel.options", { wind: 50, rain: 80 });
  await expect.poll(() => loopsPlaying(page), quickly).toBe(3);
  await storeLive(page, "recre.duel.options", { wind: 50, rain: 0 });
  await expect.poll(() => loopsPlaying(page), quickly).toBe(2);

  await duel.press(duel.card(0));
  await duel.touch(await duel.firstOffered());
  expect(await page.evaluate(hearSpell)).toEqual([
    "fireball:start",
    "fireball:flight",
    "fireball:impact",
    "cut",
  ]);
  expect(warnings).toEqual([]);
});
