// Fetches the module and its data, for the pages under duel/.
import { Duel } from "games/duel/web/module/duel";
import createModule from "wasm/duel.js";
import wasmUrl from "wasm/duel.wasm?url";
import { instantiate, putDataFiles } from "web/module/load";
import { ReportError } from "web/problems";

export interface LoadedModule {
  duel: Duel;
  /** For a worker to start another instance from. */
  wasmBinary: Uint8Array;
}

/** Throws when a file is missing or refused. */
export async function loadDuel(): Promise<LoadedModule> {
  const { module: duel, wasmBinary } = await instantiate(Duel, createModule, wasmUrl);
  await putDataFiles(duel, duel.call("contentFiles", {}));
  const report = duel.call("loadContent", {});
  if (!report.ok) throw new ReportError(report);
  return { duel, wasmBinary };
}
