// Fetches the module and its data, for the pages under gardiens/.
import createModule from "../../../../build/wasm/modules/gardiens_module.mjs";
import wasmUrl from "../../../../build/wasm/modules/gardiens_module.wasm?url";
import { contentFiles, Gardiens } from "./gardiens";
import type { Content, Level, Loaded } from "./types";

/** A file of the data folder; null when there is none. Rejects when the network fails. */
export async function fetchData(path: string): Promise<Uint8Array | null> {
  const response = await fetch(`data/${path}`);
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
}

export function levelPath(id: string): string {
  return `levels/${encodeURIComponent(id)}.json`;
}

export async function loadGardiens(): Promise<{ gardiens: Gardiens; content: Loaded<Content> }> {
  const [exports, files] = await Promise.all([
    createModule({ locateFile: () => wasmUrl }),
    Promise.all(contentFiles.map(async (path) => ({ path, bytes: await fetchData(path) }))),
  ]);
  const gardiens = new Gardiens(exports);
  for (const { path, bytes } of files) gardiens.putFile(path, bytes);
  return { gardiens, content: gardiens.call("loadContent", {}) };
}

/** A level of the data folder, checked. */
export async function loadLevel(gardiens: Gardiens, id: string): Promise<Loaded<Level>> {
  const path = levelPath(id);
  return gardiens.checkLevel(path, await fetchData(path));
}
