// Starts a server for a test or a benchmark.
import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";

export interface Server {
  address: string;
  /** Resolves with the first line on standard error. */
  complaint: Promise<string>;
  /** Resolves with the exit status, or null if the signal killed the server. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs `recre serve` or `./run` on a free port, and waits for it to print its address. */
export function startServer(program: string, args: string[], options: SpawnOptions = {}): Promise<Server> {
  const child = spawn(program, [...args, "--port", "0"], { ...options, stdio: "pipe" });
  const closed = once(child, "close");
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
      if (address) resolve({ address, complaint, stop });
    });
    closed.then(() => reject(new Error(`${program} ended without serving:\n${errors}`)), reject);
  });
}
