// A server of the test's own, with an empty studio.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base } from "games/gardiens/tests/browser/own_server";

export interface TestStudio {
  /** With no final slash. */
  origin: string;
  folder: string;
  /** A file saved there, by its path in the data folder. */
  read<Value>(path: string): Value;
}

export const test = base.extend<{ studio: TestStudio }>({
  studio: async ({ startOwnServer }, use, info) => {
    const folder = info.outputPath("studio");
    const { origin } = await startOwnServer("--studio", folder);
    await use({ origin, folder, read: (path) => JSON.parse(readFileSync(join(folder, path), "utf8")) });
  },
});
