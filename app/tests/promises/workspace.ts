// A user's folder, full of what the first release stored, and the real program run from there.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { TestContext } from "node:test";
import { scratchFolder } from "../../../scripts/lib/scratch_folder";

export const program = resolve("build/bin/recre");
export const fixture = (game: string, name: string) => `games/${game}/tests/fixtures/${name}`;

const dataFolder = {
  "gardiens.sqlite": fixture("gardiens", "database_version_1/gardiens.sqlite"),
  "visits.sqlite": "server/tests/fixtures/version_1/visits.sqlite",
  "gouter/maps/my-map": fixture("gouter", "map_format_1"),
};

const userFiles = {
  "my-level.json": fixture("gardiens", "studio_format_1/levels/la-mare.json"),
  "full-level.json": fixture("gardiens", "level_format_1.json"),
  "my-studio": fixture("gardiens", "studio_format_1"),
  "game.json": fixture("gardiens", "recording_format_2.json"),
  "my-map": fixture("gouter", "map_format_1"),
  "my-duel": fixture("duel", "content_format_1"),
  "match.json": fixture("duel", "recording_format_1.json"),
  "my-cards.json": fixture("camping", "cards_format_1.json"),
  "camping.json": fixture("camping", "recording_format_1.json"),
};

export function copyInto(folder: string, files: Record<string, string>) {
  for (const [name, source] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    cpSync(source, join(folder, name), { recursive: true, dereference: true });
  }
}

/** Writes `to`, which is `from` with one change. Throws if there is nothing to change. */
export function alter(from: string, old: string | RegExp, replacement: string, to = from) {
  const text = readFileSync(from, "utf8");
  const changed = text.replace(old, replacement);
  if (changed === text) throw new Error(`${from} has no ${old}`);
  writeFileSync(to, changed);
}

/** It is also the home folder, so the usual data folder is a copy too, beside `my-data`. */
export function workspace(context: TestContext): string {
  const folder = scratchFolder(context);
  copyInto(folder, userFiles);
  for (const data of ["my-data", ".local/share/recre"]) copyInto(join(folder, data), dataFolder);
  return folder;
}

export const environmentIn = (folder: string, recre = program) => ({
  HOME: folder,
  PATH: `${dirname(recre)}:/usr/bin:/bin`,
});

export interface Run {
  status: number | string;
  stdout: string;
  stderr: string;
}

/** A line of shell, as a user would type it in `folder`. */
export function type(line: string, folder: string, recre = program): Promise<Run> {
  const options = { cwd: folder, env: environmentIn(folder, recre), timeout: 120_000, maxBuffer: 2 ** 24 };
  return new Promise((done) => {
    execFile("sh", ["-c", `exec ${line}`], options, (error, stdout, stderr) =>
      done({ status: error ? (error.code ?? error.signal ?? "") : 0, stdout, stderr }),
    );
  });
}
