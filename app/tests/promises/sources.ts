// The project's own files, in which the tests look for what nobody has pinned.
import { readdirSync, readFileSync } from "node:fs";

export function filesUnder(...folders: string[]): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
      ),
    )
    .sort();
}

export const projectFiles = filesUnder("app", "engine", "games", "server", "web");

/** The product's files whose path matches: no test and no benchmark. */
export function sources(path: RegExp): { path: string; text: string }[] {
  return projectFiles
    .filter((file) => path.test(file) && !/\/(tests|bench|fuzz)\//.test(file))
    .map((file) => ({ path: file, text: readFileSync(file, "utf8") }));
}

/** The first group of each match, each once, in order. */
export function captures(text: string, ...patterns: RegExp[]): string[] {
  const found = patterns.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? ""));
  return [...new Set(found)].sort();
}
