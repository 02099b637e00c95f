import { DuelPage, takeClock } from "games/duel/tests/browser/duel_page";
import { expect } from "web/tests/fixtures";
import { test } from "web/tests/plain_host";

test.use({ contextOptions: { reducedMotion: "reduce" }, serviceWorkers: "allow" });

test("after one visit, a match resumes and the computer plays with no server", async ({
  page,
  plainHost,
}) => {
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.addInitScript(takeClock);
  await page.goto(`${plainHost.address}duel/?graine=1`);
  const game = new DuelPage(page);
  await game.quickStart();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  plainHost.stop();

  await page.reload();
  await game.press(/^Fin du tour/);
  await game.settle();
  expect((await game.table()).round?.turn).toBe(2);
  expect(warnings.join(), "its workers are in the copy too").not.toMatch(/thinks in the page|No sound/);
});
