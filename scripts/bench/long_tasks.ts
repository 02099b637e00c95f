// How long a page's thread goes without answering.
import type { Page } from "@playwright/test";

/** Runs in the page. The browser's own observer of long tasks says nothing of those under 50 ms. */
function watchThread() {
  let last = performance.now();
  let longest = 0;
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const stop = () => {
    clearInterval(timer);
    return longest;
  };
  return { stop };
}

/** In milliseconds, to within the 4 of a timer. It counts tasks that follow one another as one block. */
export async function longestBlockDuring(page: Page, work: () => Promise<unknown>): Promise<number> {
  await page.evaluate("globalThis.__name = (named) => named"); // tsx wraps the functions that it names.
  const watch = await page.evaluateHandle(watchThread);
  await work();
  return watch.evaluate(({ stop }) => stop());
}
