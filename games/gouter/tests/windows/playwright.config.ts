// Outside CI: scripts/package/try_windows.sh runs it.
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../../../web/build/chromium";

export default defineConfig({
  tsconfig: "../../../../tsconfig.json",
  outputDir: "../../../../build/windows/trial",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { locale: "fr-FR", serviceWorkers: "block", screenshot: "on", launchOptions: chromiumOptions() },
});
