import type { Page } from "@playwright/test";

/** Leaves texts in the browser's storage, by key, as an earlier visit would have. */
export async function store(page: Page, texts: Record<string, string>): Promise<void> {
  await page.goto("404.html");
  await page.evaluate((entries) => Object.assign(localStorage, entries), texts);
}

export function stored(page: Page, key: string): Promise<string | null> {
  return page.evaluate((name) => localStorage.getItem(name), key);
}

/** As when the browser blocks a site's data. */
export async function refuseStorage(page: Page): Promise<void> {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
}

/** Uses up the real quota, under the key "ballast". */
export async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    let ballast = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
}

/** As on a static copy of the site, where scores stay in the browser. */
export async function haveNoServer(page: Page): Promise<void> {
  await page.route("**/server.json", (route) => route.fulfill({ path: "build/site/server.json" }));
}

/** Changes a stored value under the open page, as another tab would. */
export function storeLive(page: Page, key: string, data: unknown): Promise<void> {
  return page.evaluate(
    ([name, text]) => {
      localStorage[name] = text;
      dispatchEvent(new StorageEvent("storage", { key: name }));
    },
    [key, JSON.stringify({ format: 1, data })] as const,
  );
}
