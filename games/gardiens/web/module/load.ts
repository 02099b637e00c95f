// Fetches the module and its data, for the pages under gardiens/.
import { contentFiles, Gardiens } from "games/gardiens/web/module/gardiens";
import type { Content, Level, Loaded } from "games/gardiens/web/module/types";
import createModule from "wasm/gardiens.js";
import wasmUrl from "wasm/gardiens.wasm?url";
import { DownloadError, download } from "web/download";

/** A file of the data folder; null when the server has none. */
export async function fetchData(path: string): Promise<Uint8Array | null> {
  try {
    return await download(`data/${path}`);
  } catch (error) {
    if (error instanceof DownloadError && error.status !== undefined && error.status < 500) return null;
    throw error;
  }
}

export function levelPath(id: string): string {
  return `levels/${encodeURIComponent(id)}.json`;
}

export interface LoadedModule {
  gardiens: Gardiens;
  content: Loaded<Content>;
  /** For a worker to start another instance from. */
  wasmBinary: Uint8Array;
}

export async function loadGardiens(): Promise<LoadedModule> {
  const binary = download(wasmUrl);
  const [exports, files] = await Promise.all([
    binary.then((wasmBinary) => createModule({ wasmBinary })),
    Promise.all(contentFiles.map(async (path) => ({ path, bytes: await fetchData(path) }))),
  ]);
  const gardiens = new Gardiens(exports);
  for (const { path, bytes } of files) gardiens.putFile(path, bytes);
  return { gardiens, content: gardiens.call("loadContent", {}), wasmBinary: await binary };
}

/** A level of the data folder, checked. */
export async function loadLevel(gardiens: Gardiens, id: string): Promise<Loaded<Level>> {
  const path = levelPath(id);
  return gardiens.checkLevel(path, await fetchData(path));
}
