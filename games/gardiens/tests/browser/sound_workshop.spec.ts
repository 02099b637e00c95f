import { expect, type Page } from "@playwright/test";
import {
  effectsStarted,
  framesOfDelay,
  openToListen,
  startListening,
} from "games/gardiens/tests/browser/listening";
import { SoundWorkshop } from "games/gardiens/tests/browser/sound_workshop";
import { test } from "games/gardiens/tests/browser/studio";
import { barsScheduled, expectSound, lendEar } from "web/tests/ear";
import { screens } from "web/tests/fixtures";
import { expectSoundLayout } from "web/tests/layout";

const lastHeard = (page: Page) =>
  page.evaluate(() => ear.starts.findLast(({ when }) => when === 0)?.fingerprint);

async function expectEveryWord(page: Page): Promise<void> {
  expect(await page.locator(".workshop").textContent()).not.toMatch(/\[|undefined|NaN/);
}

test("a louder layer leaves its band, and once saved it is what the game plays", async ({
  page,
  context,
  studio,
}) => {
  const workshop = new SoundWorkshop(page);
  await page.addInitScript(lendEar);
  await workshop.open("effect/poser", studio.origin);
  const remarks = page.getByRole("region", { name: "À regarder" });
  await expect(remarks).toContainText("Rien à signaler");
  const level = await workshop.figure("level");

  await workshop.type("couches.2.volume", 0.5);
  expect(await workshop.figure("level")).toBeGreaterThan(level + 5);
  await expect(remarks).toContainText(/Pixel · Face à la musique · \+.*pour \+2\sLU au plus/);
  await expect(page.getByRole("link", { name: "Poser un gardien" }).getByRole("img")).toHaveAccessibleName(
    "à corriger",
  );

  await page.getByRole("combobox", { name: /^Ajouter\s: Couches/ }).selectOption({ label: "Cloche" });
  const bell = page.getByRole("group", { name: "Cloche" });
  await bell.getByRole("combobox", { name: "Ajouter un réglage" }).selectOption({ label: "Filtre" });
  await bell.getByRole("combobox", { name: "Retirer un réglage" }).selectOption({ label: "Fréquence" });
  await expectEveryWord(page);

  const listen = async (name: string) => {
    const started = await effectsStarted(page);
    await workshop.button(name).click();
    await expect.poll(() => effectsStarted(page)).toBe(started + 1);
    return lastHeard(page);
  };
  const tuned = await listen("Écouter, Pixel");
  expect(await listen("L’avant, Pixel")).toBeLessThan(tuned ?? 0);
  await page.getByLabel("Écouter au milieu de la musique").check();
  await listen("Écouter, Pixel");
  await expect.poll(() => barsScheduled(page)).not.toEqual([]);

  await workshop.button("Enregistrer dans le jeu").click();
  await expect(page.getByRole("status")).toContainText("sound/effects.json");
  const saved = studio.read<{ bruitages: { poser: { couches: object[] } } }>("sound/effects.json");
  expect(saved.bruitages.poser.couches[3]).toEqual({
    outil: "cloche",
    duree: 0.2,
    volume: 0.1,
    filtre: "lowpass",
    de: 2000,
  });
  await page.close();

  const game = await context.newPage();
  await startListening(await openToListen(game, studio.origin));
  await framesOfDelay(game, 0);
  expect(await lastHeard(game)).toBe(tuned);
});

test.describe("on a phone, in English", () => {
  test.use({ ...screens.phone, locale: "en-GB" });

  test("a situation follows its orchestra, and the cloud, the sheets and the tour show the rest", async ({
    page,
  }) => {
    const workshop = new SoundWorkshop(page);
    await page.addInitScript(lendEar);
    await workshop.open("situation/wave");
    expect(await workshop.figure("covered")).toBe(0);
    await workshop.type("volumes.vague", 0.1);
    expect(await workshop.figure("covered")).toBeGreaterThan(20);
    await expectEveryWord(page);
    await expectSoundLayout(page);
    const charts = page.getByRole("slider", { name: "Moment" });
    await charts.press("ArrowRight");
    await expect(charts).toHaveAttribute("aria-valuetext", /^0\.5 s, Music −\d+.* Headroom \d+/);
    await workshop.button("Listen, A wave of world 1").tap();
    await expectSound(page);
    await workshop.button("Reset all").tap();
    for (const part of ["The mix", "The rules"]) {
      await workshop.button(part).tap();
      await expectEveryWord(page);
    }

    await page.getByRole("combobox", { name: "Families of sounds" }).selectOption({ label: "The cloud" });
    await page.getByRole("link", { name: /^Place a guardian, Pixel −/ }).press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Upgrade" })).toBeVisible();
    await workshop.settle();
    await expectSoundLayout(page);

    await workshop.button("Before / after").tap();
    const download = page.waitForEvent("download");
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Download/ })
      .tap();
    expect((await download).suggestedFilename()).toBe("son-effect-ameliorer-avant-apres.png");
    await page.keyboard.press("Escape");
    await workshop.button("Full tour").tap();
    await expect(page.getByRole("row", { name: /^Upgrade Event good −/ })).toBeAttached();
    await expect(page.getByRole("row", { name: /^A wave of world 1 Pixel good −/ })).toBeAttached();
  });
});
