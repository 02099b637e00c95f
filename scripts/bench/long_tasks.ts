// How long a page's thread goes without answering.
import type { Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
}

const mark = "thread-under-watch";

/** Its longest task, in milliseconds. It takes a trace, since a page is not told of those under 50. */
export async function longestBlockDuring(page: Page, work: () => Promise<unknown>): Promise<number> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser to trace");
  await page.evaluate("globalThis.__name = (named) => named"); // tsx wraps the functions that it names.
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate((name) => void performance.mark(name), mark);
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const thread = events.find(({ name }) => name === mark);
  const tasks = events.filter(({ pid, tid, dur }) => pid === thread?.pid && tid === thread.tid && dur);
  if (tasks.length === 0) throw new Error("The trace has no task of the page");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
