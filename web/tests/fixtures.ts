import { test as base, expect } from "@playwright/test";

export { expect };

interface Fixtures {
  /** A test that provokes console errors on purpose pushes their patterns here. */
  expectedErrors: RegExp[];
}

/** Playwright's `test`, which also fails on any console error or uncaught exception, in any tab. */
export const test = base.extend<Fixtures>({
  expectedErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      context.on("console", (message) => {
        if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (event) => errors.push(String(event.error().stack ?? event.error())));
      await use(expected);
      const unexpected = errors.filter((error) => !expected.some((pattern) => pattern.test(error)));
      expect(unexpected, "errors in the console").toEqual([]);
    },
    { auto: true },
  ],
});

export const screens = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
} as const;
