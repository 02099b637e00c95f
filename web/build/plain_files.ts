import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { filesUnder, gameNames } from "./files";

/**
 * Publishes files whose addresses must not change: each game's data under /GAME/data/, which pages
 * read at run time, and its web/public folder under /GAME/; and web/public at the root.
 */
export function plainFiles(root: string): Plugin {
  return {
    name: "plain-files",
    generateBundle() {
      const publish = (folder: string, prefix: string) => {
        for (const file of filesUnder(folder)) {
          this.emitFile({ type: "asset", fileName: prefix + file, source: readFileSync(join(folder, file)) });
        }
      };
      publish(join(root, "web", "public"), "");
      for (const game of gameNames(root)) {
        publish(join(root, "games", game, "data"), `${game}/data/`);
        publish(join(root, "games", game, "web", "public"), `${game}/`);
      }
    },
  };
}
