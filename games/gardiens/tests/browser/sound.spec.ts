import type { Page } from "@playwright/test";
import { lanHost } from "web/build/chromium";
import {
  barsScheduled,
  expectSilence,
  expectSound,
  gapWhileBlocked,
  lendEar,
  type Start,
} from "web/tests/ear";
import { expect, screens, test } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";
import { stored } from "web/tests/stored";
import { GamePage } from "./game_page";
import { meadow } from "./levels";
import { effectsStarted, framesOfDelay, openToListen, startListening } from "./listening";
import { readData } from "./native";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function expectBarsToJoin(page: Page): Promise<void> {
  const bars = await barsScheduled(page);
  expect(bars.length).toBeGreaterThan(1);
  bars.slice(1).forEach(({ when }, index) => {
    const { when: start = 0, seconds = 0 } = bars[index] ?? {};
    expect(Math.abs(when - start - seconds) * 48_000, "frames between two bars").toBeLessThan(0.01);
  });
}

/** The strongest part of the spectrum from 3 kHz up, in dB. */
function trebleHeard(page: Page): Promise<number> {
  return page.evaluate(() => {
    const bins = new Float32Array(16384);
    ear.analyser?.getFloatFrequencyData(bins);
    return Math.max(...bins.subarray(2048));
  });
}

test("on plain http, the music starts at the first gesture and outlasts a blocked page", async ({
  page,
  baseURL,
}) => {
  // The console rests between its notes. The hall never does, so there any silence is a gap.
  await page.route("**/sound/pixel.json", (route) => route.fulfill({ body: readData("sound/voxel.json") }));
  const game = await openToListen(page, new URL(baseURL ?? "").origin.replace("127.0.0.1", lanHost));
  expect(await page.evaluate(() => [isSecureContext, "analyser" in ear])).toEqual([false, false]);
  await startListening(game);
  await page.waitForTimeout(700);

  // Together they last more than a bar, so a bar line falls in one of them.
  for (let block = 0; block < 5; block++) expect(await gapWhileBlocked(page, 500)).toBeLessThan(0.5);
  await expectBarsToJoin(page);
  for (const { when, calledAt } of (await barsScheduled(page)).slice(1))
    expect(when - calledAt, "seconds of notice").toBeGreaterThan(1);

  expect(await gapWhileBlocked(page, 5800), "once all that was scheduled has run out").toBeGreaterThan(100);
  await expectSound(page);
});

test("effects start on the frame of their event, and the music follows the game", async ({ page }) => {
  const game = await openToListen(page);
  await startListening(game);
  expect(await framesOfDelay(page, 0)).toBe(0);

  await test.step("a wave's music replaces the bars that had not begun", async () => {
    await game.launch();
    const isReplaced = ({ when, fingerprint }: Start, _: number, all: Start[]) =>
      when > 0 &&
      all.some((other) => other.when === when && other.wasStopped && other.fingerprint !== fingerprint);
    await expect.poll(async () => (await page.evaluate(() => ear.starts)).some(isReplaced)).toBe(true);
  });

  await test.step("a beam hums while it shines", async () => {
    const hums = () =>
      page.evaluate(() => ear.starts.filter(({ isLoop }) => isLoop).map((hum) => hum.wasStopped));
    await page.evaluate(() => {
      for (let left = 600; left > 0 && !ear.starts.some(({ isLoop }) => isLoop); left--)
        driven.tick(0.02, false);
    });
    expect(await hums()).toEqual([false]);
    await page.keyboard.press("p");
    await expect.poll(hums).toEqual([true]);
  });

  await test.step("a pause muffles the music", async () => {
    await expect.poll(() => trebleHeard(page), { intervals: [200] }).toBeLessThan(-80);
    await expectSound(page);
    await page.keyboard.press("p");
    await expect.poll(() => trebleHeard(page), { intervals: [200] }).toBeGreaterThan(-65);
  });

  await test.step("another style brings in its orchestra, which carries on from the same place", async () => {
    await page.keyboard.press("s");
    const args = expect.objectContaining({ era: "cartoon", mood: "wave", after: expect.any(Number) });
    await expect
      .poll(() => page.evaluate(() => ear.requests))
      .toContainEqual(expect.objectContaining({ name: "renderBar", args }));
  });
});

test("M, the sliders and a hidden tab each silence the game", async ({ page }) => {
  const game = await openToListen(page);
  await startListening(game);
  const mute = game.button("Couper le son");
  await page.keyboard.press("m");
  await expect(mute).toHaveAttribute("aria-pressed", "true");
  await expectSilence(page);
  await game.press(mute);
  await expectSound(page);

  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const state = () => page.evaluate(() => ear.analyser?.context.state);
  await hide(true);
  await expect.poll(state).toBe("suspended");
  await hide(false);
  await expect.poll(state).toBe("running");

  // As a phone call does.
  await page.evaluate(() => (ear.analyser?.context as AudioContext | undefined)?.suspend());
  await game.press(game.button("Menu"));
  await expect.poll(state).toBe("running");

  await game.press(game.button("Options"));
  await expect(page.getByRole("slider", { name: "Bruitages" })).toHaveValue("70");
  await expect(page.getByRole("slider", { name: "Musique" })).toHaveValue("70");
  await page.getByRole("slider", { name: "Musique" }).press("Home");
  await expectSilence(page);
  expect(await stored(page, "recre.options")).toContain('"music":0');
});

test("the game plays on without an audio device, or with broken recipes", async ({ page }) => {
  const game = new GamePage(page);
  const playAWave = async () => {
    await game.start("niveau=test");
    await game.reenact([["construire", 1, "braise"], ["lancerVague"]]);
    expect((await game.status()).kills).toBeGreaterThan(0);
    await page.evaluate(() => localStorage.clear());
  };
  await game.serveLevel({ ...meadow, vagues: meadow.vagues.slice(0, 1) });
  await page.route("**/sound/effects.json", (route) => route.fulfill({ body: "{" }), { times: 1 });
  await Promise.all([
    page.waitForEvent("console", (message) => message.text().includes("No sound. sound/effects.json")),
    playAWave(),
  ]);

  await page.addInitScript(() => {
    globalThis.AudioContext = new Proxy(AudioContext, {
      construct() {
        throw new DOMException("No device", "NotSupportedError");
      },
    });
  });
  await playAWave();
});

test("the sound room plays every sound of every era, in both languages", async ({ page }) => {
  await page.addInitScript(lendEar);
  await page.goto("gardiens/sons.html");
  const inBand = (band: string, name: string) =>
    page.getByRole("region", { name: band }).getByRole("button", { name });
  await expect(page.getByRole("heading", { name: "La salle des sons" })).toBeVisible();
  await expectSoundLayout(page);

  await inBand("Piano et nappes", "Le chef").click();
  await expectSound(page);
  await inBand("La console 8 bits", "Défaite").click();
  await expect(inBand("Piano et nappes", "Le chef")).toHaveAttribute("aria-pressed", "false");
  await expect.poll(() => effectsStarted(page)).toBe(1);

  const buttons = page.locator(".era-buttons button");
  const count = await buttons.count();
  expect(count).toBeGreaterThan(3 * 36);
  await buttons.evaluateAll((all: HTMLElement[]) => {
    for (const button of all) button.click();
  });
  await expect.poll(() => effectsStarted(page)).toBe(1 + count);
  expect(await page.evaluate(() => ear.starts.every(({ fingerprint }) => fingerprint > 10))).toBe(true);

  await page.getByRole("button", { name: "English" }).click();
  await page.setViewportSize(screens.phone.viewport);
  await expect(page.getByRole("button", { name: "Braise fires, Voxel" })).toBeAttached();
  await expectSoundLayout(page);
});
