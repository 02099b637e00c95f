// Debian's Firefox, driven over WebDriver BiDi. It needs a display for WebGL: `./run test firefox` gives it one.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import type { TestContext } from "node:test";
import { type Browser, launch, type Page } from "puppeteer-core";
import { findProgram } from "web/build/chromium";

const pictures = "build/firefox";

/** Firefox then speaks to nobody but the page's server. */
const noBackgroundNetwork = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    headless: false,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      ...noBackgroundNetwork,
      "intl.accept_languages": "fr",
      "webgl.force-enabled": true,
    },
  });
}

/** In a profile of its own. `use` fails on any console error or uncaught exception, and leaves a picture. */
export async function withPage(browser: Browser, test: TestContext, use: (page: Page) => Promise<void>) {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  const errors: string[] = [];
  page.setDefaultTimeout(90_000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  // tsx wraps the functions that are sent to the page in a helper of this name.
  await page.evaluateOnNewDocument("globalThis.__name = (named) => named");
  try {
    await use(page);
    assert.deepEqual(errors, []);
  } finally {
    mkdirSync(pictures, { recursive: true });
    await page.screenshot({ path: `${pictures}/${test.name.replace(/\W+/g, "-").slice(0, 40)}.png` });
    await profile.close();
  }
}

/** A real click on the last button with these words, once there is one. */
export async function press(page: Page, words: string): Promise<void> {
  const button = await page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll<HTMLElement>("button:enabled, a")].findLast(
        (one) => one.checkVisibility() && `${one.ariaLabel} ${one.textContent}`.includes(wanted),
      ),
    {},
    words,
  );
  await button.asElement()?.asLocator().click();
}

/** How many colours the page's main canvas has after `draw`, a script: a blank one has one. */
export function colorsDrawn(page: Page, draw: string): Promise<unknown> {
  return page.evaluate(`(() => {
    ${draw};
    const copy = new OffscreenCanvas(64, 36).getContext("2d");
    copy.drawImage(document.querySelector("canvas"), 0, 0, 64, 36);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 36).data.buffer)).size;
  })()`);
}
