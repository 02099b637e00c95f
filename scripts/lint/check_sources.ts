import { readFileSync } from "node:fs";
import { normalize } from "node:path";

/** Hands `check` the files of the command line, by path. Prints its findings, and fails if it has any. */
export function checkSources(check: (sources: ReadonlyMap<string, string>) => string[]): void {
  const files = process.argv.slice(2);
  const found = check(new Map(files.map((file) => [normalize(file), readFileSync(file, "utf8")])));
  for (const line of found) console.log(line);
  if (found.length > 0) process.exitCode = 1;
}
