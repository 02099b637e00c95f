import { expect } from "web/tests/fixtures";
import { test } from "web/tests/plain_host";

test.use({ serviceWorkers: "allow", viewport: { width: 480, height: 270 }, hasTouch: true, isMobile: true });

// It alone runs on the screen's own clock, on a small picture.
test("after one visit, a match resumes and the computer plays with no server", async ({
  page,
  plainHost,
}) => {
  const warnings: string[] = [];
  page.on(
    "console",
    (message) => message.text().includes("thinks in the page") && warnings.push(message.text()),
  );
  await page.goto(`${plainHost.address}duel/?graine=1`);
  await page.getByRole("button", { name: "Nouveau duel" }).tap();
  await page.getByRole("button", { name: "Départ rapide" }).tap();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  plainHost.stop();

  await page.reload();
  await page.getByRole("button", { name: /^Fin du tour/ }).tap();
  await expect(async () => {
    await page.keyboard.press("p");
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Tour 2", { timeout: 100 });
  }).toPass({ intervals: [100] });
  expect(warnings, "its worker is in the copy too").toEqual([]);
});
