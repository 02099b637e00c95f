import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { filesUnder, gameNames } from "./files";

/** Publishes each game's data under /GAME/data/, unchanged and unhashed: pages read it at run time. */
export function plainFiles(root: string): Plugin {
  return {
    name: "plain-files",
    generateBundle() {
      const publish = (folder: string, prefix: string) => {
        for (const file of filesUnder(folder)) {
          this.emitFile({ type: "asset", fileName: prefix + file, source: readFileSync(join(folder, file)) });
        }
      };
      for (const game of gameNames(root)) publish(join(root, "games", game, "data"), `${game}/data/`);
    },
  };
}
