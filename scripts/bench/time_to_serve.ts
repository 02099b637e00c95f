import type { SpawnOptions } from "node:child_process";
import { startServer } from "../lib/server";

/** From typing `./run` to receiving the home page. */
export async function secondsToServe(options: SpawnOptions = {}): Promise<number> {
  const start = performance.now();
  const server = await startServer("./run", ["--no-open"], options);
  try {
    const home = await fetch(server.address);
    if (!home.ok) throw new Error(`The home page answers ${home.status}.`);
    return (performance.now() - start) / 1000;
  } finally {
    await server.stop();
  }
}
