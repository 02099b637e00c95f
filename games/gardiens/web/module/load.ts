// Fetches the module and its data, for the pages under gardiens/.
import { contentFiles, Gardiens } from "games/gardiens/web/module/gardiens";
import type { Campaign, Content, Level, Loaded } from "games/gardiens/web/module/types";
import createModule from "wasm/gardiens.js";
import wasmUrl from "wasm/gardiens.wasm?url";
import { fetchData, instantiate } from "web/module/load";

export function levelPath(id: string): string {
  return `levels/${encodeURIComponent(id)}.json`;
}

export function levelIdsOf({ worlds, arenas, extras, ownLevels }: Campaign): string[] {
  return [...worlds.flatMap(({ levels }) => levels.map(({ id }) => id)), ...arenas, ...extras, ...ownLevels];
}

export interface LoadedModule {
  gardiens: Gardiens;
  content: Loaded<Content>;
  /** For a worker to start another instance from. */
  wasmBinary: Uint8Array;
}

export async function loadGardiens(): Promise<LoadedModule> {
  const { module, wasmBinary } = await instantiate(Gardiens, createModule, wasmUrl, contentFiles);
  return { gardiens: module, content: module.call("loadContent", {}), wasmBinary };
}

/** A level of the data folder, checked. */
export async function loadLevel(gardiens: Gardiens, id: string): Promise<Loaded<Level>> {
  const path = levelPath(id);
  return gardiens.checkLevel(path, await fetchData(path));
}
