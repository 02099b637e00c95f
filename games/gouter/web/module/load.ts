// Fetches the module and its data, for the pages under gouter/.
import { Gouter } from "games/gouter/web/module/gouter";
import type { Content } from "games/gouter/web/module/types";
import createModule from "wasm/gouter.js";
import wasmUrl from "wasm/gouter.wasm?url";
import { instantiate, putDataFiles } from "web/module/load";
import type { Loaded } from "web/module/wasm_module";

export interface LoadedModule {
  gouter: Gouter;
  content: Loaded<Content>;
  /** For a worker to start another instance from. */
  wasmBinary: Uint8Array;
}

export async function loadGouter(): Promise<LoadedModule> {
  const { module: gouter, wasmBinary } = await instantiate(Gouter, createModule, wasmUrl);
  await putDataFiles(gouter, gouter.call("contentFiles", {}));
  return { gouter, content: gouter.call("loadContent", {}), wasmBinary };
}
