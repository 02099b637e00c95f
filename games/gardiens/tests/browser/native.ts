// The `recre` program and the data folder, as the page's tests and benchmarks see them from Node.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Decision, Outcome } from "games/gardiens/web/module/types";

const dataFolder = "games/gardiens/data";

export function readData(path: string): Buffer {
  return readFileSync(join(dataFolder, path));
}

export function builtInLevels(): string[] {
  return readdirSync(join(dataFolder, "levels")).map((file) => file.replace(/\.json$/, ""));
}

function gardiens(...parameters: string[]): Outcome & { diverged?: boolean } {
  return JSON.parse(
    execFileSync("build/bin/recre", ["gardiens", ...parameters, "--json"], { encoding: "utf8" }),
  );
}

/** The JSON of a command that measures. Its status 1 is a missed target, and no failure. */
export function measured<Result>(...command: string[]): Result {
  const run = spawnSync("build/bin/recre", ["gardiens", ...command, "--json"], { encoding: "utf8" });
  if (run.status !== 0 && run.status !== 1) throw new Error(run.stderr);
  return JSON.parse(run.stdout);
}

function outcomeIn({ won, waves, kills, gold, steps, hash }: Outcome): Outcome {
  return { won, waves, kills, gold, steps, hash };
}

export interface NativeGame {
  outcome: Outcome;
  /** The text of its file. */
  recording: string;
  decisions: Decision[];
}

export function simulate(level: string, { player = "good", seed = 1 } = {}): NativeGame {
  const folder = mkdtempSync(join(tmpdir(), "recre-"));
  try {
    const file = join(folder, "game.json");
    const outcome = gardiens("simulate", level, "--player", player, "--seed", String(seed), "--record", file);
    const recording = readFileSync(file, "utf8");
    const timed: [number, ...Decision][] = JSON.parse(recording).decisions;
    return { outcome: outcomeIn(outcome), recording, decisions: timed.map(([, ...decision]) => decision) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Throws if the recording diverges. */
export function replay(file: string): Outcome {
  return outcomeIn(gardiens("replay", file));
}
