// A tour walks through a page's screens. At each stop, the live page is checked in every language, text size and window.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { findFaults } from "web/tests/layout";
import { storeLive } from "web/tests/stored";

declare global {
  var axe: typeof import("axe-core");
}

const windows = {
  desktop: { width: 1280, height: 720 },
  phone: { width: 844, height: 390 },
  upright: { width: 390, height: 844 },
};
export type WindowName = keyof typeof windows;

/** Checks what is on screen, once `shown` is, and leaves the page as it found it: on a desktop, in French. */
export type Look = (shown: string, options?: LookOptions) => Promise<void>;

interface LookOptions {
  /** For the report, where `shown` does not tell this stop from another. */
  name?: string;
  windows?: WindowName[];
  /** Runs in the page, for what only this screen can get wrong. */
  findMore?(): Promise<string[]> | string[];
}

export interface Tour {
  /** Its file in the built site. */
  page: string;
  /** Tells apart the tours of one page. */
  part?: string;
  /** By default, a desktop and a phone on its side. */
  windows?: WindowName[];
  walk(page: Page, look: Look): Promise<void>;
}

export const everyWindow: WindowName[] = ["desktop", "phone", "upright"];

/** Each differs from the last by one change, and the last is how the walk sees the page. */
const readings = [
  { language: "fr", textSize: "large" },
  { language: "en", textSize: "large" },
  { language: "en", textSize: "normal" },
  { language: "fr", textSize: "normal" },
];

/** A page that measures itself may need some frames to settle. */
const mostFrames = 12;

const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

async function findBarriers(page: Page): Promise<string[]> {
  // The security policy would refuse a script tag.
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axeSource);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
      );
  });
}

async function findLastingFaults(page: Page): Promise<string[]> {
  for (let frame = 1; ; frame++) {
    await page.evaluate(() =>
      new Promise(requestAnimationFrame).then(() => document.fonts.ready).then(() => null),
    );
    const faults = await page.evaluate(findFaults);
    if (faults.length === 0 || frame === mostFrames) return faults;
  }
}

/** Gives every fault met on the way. `RECRE_SHOTS=FOLDER` also keeps a picture of each stop, for a person to judge. */
export async function take(tour: Tour, page: Page): Promise<string[]> {
  const faults = new Map<string, string[]>();
  const browser = await page.context().newCDPSession(page);
  const useWindow = async (name: WindowName) => {
    const isHeld = name !== "desktop";
    await browser.send("Emulation.setTouchEmulationEnabled", { enabled: isHeld });
    await page.setViewportSize(windows[name]);
    const pointerType = isHeld ? "touch" : "mouse";
    await page.evaluate((told) => dispatchEvent(new PointerEvent("pointerdown", told)), { pointerType });
  };

  await tour.walk(page, async (shown, { name = shown, findMore, ...options } = {}) => {
    await expect(page.locator(shown).first()).toBeVisible();
    await page.mouse.move(0, 0);
    const note = (found: string[], where: string) => {
      for (const fault of found)
        faults.set(`${name}: ${fault}`, [...(faults.get(`${name}: ${fault}`) ?? []), where]);
    };
    for (const window of [...(options.windows ?? tour.windows ?? ["desktop", "phone"])].reverse()) {
      await useWindow(window);
      for (const { language, textSize } of readings) {
        await Promise.all([
          storeLive(page, "recre.language", language),
          storeLive(page, "recre.options", { textSize }),
        ]);
        const where = `${window} ${language} ${textSize}`;
        note(await findLastingFaults(page), where);
        if (findMore) note(await page.evaluate(findMore), where);
        if (!process.env.RECRE_SHOTS || language !== "fr") continue;
        const file = `${tour.page} ${name} ${where}`.replace(/[^\p{L}\d]+/gu, "_");
        await page.screenshot({ path: `${process.env.RECRE_SHOTS}/${file}.png` });
      }
    }
    note(await findBarriers(page), "axe");
  });
  return [...faults].map(([fault, places]) => `${fault} (${places.join(", ")})`);
}

export const press = (page: Page, name: string | RegExp) =>
  page
    .locator("body:not(:has(dialog[open])), dialog[open]")
    .last()
    .getByRole("button", { name, exact: true })
    .last()
    .click();

/** Looks at what each of these buttons shows. */
export async function lookAtEach(
  page: Page,
  look: Look,
  buttons: string,
  options: LookOptions = {},
): Promise<void> {
  await expect(page.locator(buttons).first()).toBeVisible();
  for (const button of await page.locator(buttons).all()) {
    await button.click();
    await look(buttons, { ...options, name: `${buttons} ${await button.textContent()}` });
  }
}

/** Opens the options, looks at each section, and closes them. */
export async function lookAtOptions(page: Page, look: Look): Promise<void> {
  await press(page, "Options");
  await lookAtEach(page, look, ".option-tabs button");
  await page.keyboard.press("Escape");
}
