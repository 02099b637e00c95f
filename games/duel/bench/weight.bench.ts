// What the whole game weighs: its page, then a match with sound, up to the computer's first turn.
import { DuelPage } from "games/duel/tests/browser/duel_page";
import { report } from "../../../scripts/bench/measure";
import { bytesDownloadedBy } from "../../../scripts/bench/relay";

const bytes = await bytesDownloadedBy(async (page) => {
  await page.addInitScript("globalThis.__name = (named) => named");
  const duel = await new DuelPage(page).open();
  await duel.quickStart();
  await page.evaluate(() => duelPage.app.play.endTurn());
  await duel.settle();
  await page.waitForLoadState("networkidle");
  if (page.workers().length < 2) throw new Error("The computer's worker or the sound's never started.");
});
report({ measure: "Download of the whole game (Duel)", value: bytes / 1000, unit: "kB", atMost: 1500 });
