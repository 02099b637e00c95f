import { defineConfig } from "@playwright/test";
import { noRateLimits } from "./scripts/lib/server";
import { chromiumOptions } from "./web/build/chromium";

// Below 32768, where Linux lends no port to an outgoing connection.
const port = Number(process.env.RECRE_TEST_PORT ?? 27101);
const data = `build/browser-data/${port}`;

export default defineConfig({
  testMatch: ["web/tests/*.spec.ts", "app/tests/browser/*.spec.ts", "games/*/tests/browser/*.spec.ts"],
  tsconfig: "tsconfig.json",
  outputDir: "build/browser-tests",
  // A page drawn in software keeps more than one core busy.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: "fr-FR",
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: chromiumOptions(),
  },
  webServer: {
    command: `rm -rf ${data} && exec build/bin/recre serve --no-open --port ${port} --data ${data} ${noRateLimits.join(" ")}`,
    url: `http://127.0.0.1:${port}/`,
  },
});
