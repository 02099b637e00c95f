// Fetches the module and its data, for the pages under gouter/.
import { Gouter } from "games/gouter/web/module/gouter";
import type { Content } from "games/gouter/web/module/types";
import createModule from "wasm/gouter.js";
import wasmUrl from "wasm/gouter.wasm?url";
import { fetchData, instantiate } from "web/module/load";
import type { Loaded } from "web/module/wasm_module";

export interface LoadedModule {
  gouter: Gouter;
  content: Loaded<Content>;
  /** For a worker to start another instance from. */
  wasmBinary: Uint8Array;
}

export async function loadGouter(): Promise<LoadedModule> {
  const { module: gouter, wasmBinary } = await instantiate(Gouter, createModule, wasmUrl, []);
  const paths = gouter.call("contentFiles", {});
  await Promise.all(paths.map(async (path) => gouter.putFile(path, await fetchData(path))));
  return { gouter, content: gouter.call("loadContent", {}), wasmBinary };
}
