// Fetches the module and its data, for the pages under duel/.
import { Duel } from "games/duel/web/module/duel";
import type { Content } from "games/duel/web/module/types";
import createModule from "wasm/duel.js";
import wasmUrl from "wasm/duel.wasm?url";
import { fetchData, instantiate } from "web/module/load";
import { ReportError } from "web/problems";

/** What a worker needs to start another instance, so that it fetches nothing. */
export interface Kit {
  wasmBinary: Uint8Array;
  files: [path: string, bytes: Uint8Array | null][];
}

export interface LoadedModule {
  duel: Duel;
  content: Content;
  kit: Kit;
}

/** Throws when a file is missing or refused. */
export async function loadDuel(): Promise<LoadedModule> {
  const { module: duel, wasmBinary } = await instantiate(Duel, createModule, wasmUrl, []);
  const files = await Promise.all(
    duel.call("contentFiles", {}).map(async (path): Promise<Kit["files"][0]> => [path, await fetchData(path)]),
  );
  for (const [path, bytes] of files) duel.putFile(path, bytes);
  const content = duel.call("loadContent", {});
  if (!content.value) throw new ReportError(content);
  return { duel, content: content.value, kit: { wasmBinary, files } };
}
