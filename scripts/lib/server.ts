// Starts a server for a test or a benchmark.
import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const noRateLimits = ["scores", "recordings", "visits"].map((what) => `--${what}-per-minute=0`);

export interface Server {
  address: string;
  pid: number;
  /** Resolves with the first line on standard error. */
  complaint: Promise<string>;
  /** Resolves with the exit status, or null if the signal killed the server. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/**
 * Runs `recre serve` or `./run` on a free port, and waits for it to print its address. Without a
 * `--data` folder it gets a new one, which goes when it stops: never the user's.
 */
export function startServer(program: string, args: string[], options: SpawnOptions = {}): Promise<Server> {
  const scratch = mkdtempSync(join(tmpdir(), "recre-data-"));
  const data = args.includes("--data") ? [] : ["--data", scratch];
  const removeScratch = () => rmSync(scratch, { recursive: true });
  return launchServer(program, [...args, ...data, "--port", "0"], options, removeScratch);
}

/** The same with no argument added: the caller sees to the port and the data folder. */
export function launchServer(
  program: string,
  args: string[],
  options: SpawnOptions,
  onClose = () => {},
): Promise<Server> {
  const child = spawn(program, args, { ...options, stdio: "pipe" });
  const closed = once(child, "close").finally(onClose);
  const complaint = once(child.stderr, "data").then(String);
  const stop = async (signal?: NodeJS.Signals) => {
    child.kill(signal);
    await closed;
    return child.exitCode;
  };

  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  return new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => {
      const address = /http:\S+/.exec(String(text))?.[0];
      if (address) resolve({ address, pid: child.pid ?? 0, complaint, stop });
    });
    closed.then(() => reject(new Error(`${program} ended without serving:\n${errors}`)), reject);
  });
}
