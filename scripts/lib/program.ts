// Runs the built program, for a test.
import { spawnSync } from "node:child_process";

export const program = "build/bin/recre";

/** It gets no variable but those of `env`, so it speaks English by default. */
export function runProgram(args: string[], env: NodeJS.ProcessEnv = {}) {
  const run = spawnSync(program, args, { encoding: "utf8", env, timeout: 110_000 });
  return { ...run, json: () => JSON.parse(run.stdout) };
}
