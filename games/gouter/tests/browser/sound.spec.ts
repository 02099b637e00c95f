import { PartyPage, smallScreen } from "games/gouter/tests/browser/party_page";
import { lanHost } from "web/build/chromium";
import { barsScheduled, expectSound, lendEar } from "web/tests/ear";
import { expect, test } from "web/tests/fixtures";

test.use(smallScreen);

test("on plain HTTP, the tune plays, effects start, a round hurries, and a hidden tab is silent", async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(lendEar);
  const address = `${baseURL?.replace("127.0.0.1", lanHost)}gouter/`;
  const game = await new PartyPage(page).open(address, { hasSound: true });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.enter("Zoé");
  await expectSound(page);
  const lastBar = async () => (await barsScheduled(page)).at(-1)?.seconds ?? Infinity;
  const calmBar = await lastBar();

  const effects = () => page.evaluate(() => ear.starts.filter(({ when }) => when === 0).length);
  const before = await effects();
  await page.keyboard.down("Space");
  await expect.poll(effects).toBeGreaterThan(before);
  await page.keyboard.up("Space");

  await page.evaluate(() => party.gouter.call("command", { do: "ready", ready: true }));
  await game.expectPhase("round");
  await expect.poll(lastBar).toBeLessThan(0.9 * calmBar);

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => page.evaluate(() => ear.analyser?.context.state)).toBe("suspended");
});
