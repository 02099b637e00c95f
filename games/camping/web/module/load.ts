// Fetches the module and its data, for the pages under camping/.
import problems from "games/camping/data/problems.json";
import { Camping } from "games/camping/web/module/camping";
import type { Content } from "games/camping/web/module/types";
import createModule from "wasm/camping.js";
import wasmUrl from "wasm/camping.wasm?url";
import { instantiate, putDataFiles } from "web/module/load";
import type { Loaded } from "web/module/wasm_module";
import { addProblemCatalogue } from "web/problems";

export interface LoadedModule {
  camping: Camping;
  content: Loaded<Content>;
  /** For a worker to start another instance from. */
  wasmBinary: Uint8Array;
}

export async function loadCamping(): Promise<LoadedModule> {
  addProblemCatalogue(problems);
  const { module: camping, wasmBinary } = await instantiate(Camping, createModule, wasmUrl);
  await putDataFiles(camping, camping.call("contentFiles", {}));
  return { camping, content: camping.call("loadContent", {}), wasmBinary };
}
