import { contentFiles } from "games/gardiens/web/module/gardiens";
import { soundFiles } from "games/gardiens/web/module/sound_types";
import type { Content } from "games/gardiens/web/module/types";
import { type RemoteWorkshop, Workshop } from "games/gardiens/web/workshop/module/workshop";
import createModule from "wasm/workshop.js";
import wasmUrl from "wasm/workshop.wasm?url";
import { instantiate } from "web/module/load";
import { RemoteModule } from "web/module/remote_module";
import { ReportError } from "web/problems";

export interface LoadedWorkshop {
  workshop: Workshop;
  content: Content;
  /** Another instance with the same data, for long work. */
  startWorker(): RemoteWorkshop;
}

/** With the game's data and its sound files put, and its content loaded. */
export async function loadWorkshop(): Promise<LoadedWorkshop> {
  const paths = [...contentFiles, ...soundFiles];
  const { module: workshop, wasmBinary, files } = await instantiate(Workshop, createModule, wasmUrl, paths);
  const content = workshop.call("loadContent", {});
  if (!content.value) throw new ReportError(content);
  const startWorker = () => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url));
    const remote: RemoteWorkshop = new RemoteModule(worker, wasmBinary, files);
    remote.tell("loadContent", {});
    return remote;
  };
  return { workshop, content: content.value, startWorker };
}
