import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Every file below `folder`, by its path from there. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? filesUnder(join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
      : [entry.name],
  );
}

export function gameNames(root: string): string[] {
  return readdirSync(join(root, "games"));
}
