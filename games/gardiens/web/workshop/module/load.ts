import { contentFiles } from "games/gardiens/web/module/gardiens";
import { soundFiles } from "games/gardiens/web/module/sound_types";
import type { Content } from "games/gardiens/web/module/types";
import { RemoteWorkshop } from "games/gardiens/web/workshop/module/remote";
import { Workshop } from "games/gardiens/web/workshop/module/workshop";
import createModule from "wasm/workshop.js";
import wasmUrl from "wasm/workshop.wasm?url";
import { download } from "web/download";
import { fetchData } from "web/module/load";
import { ReportError } from "web/problems";

export interface LoadedWorkshop {
  workshop: Workshop;
  content: Content;
  /** Another instance with the same data, for long work. */
  startWorker(): RemoteWorkshop;
}

/** With the game's data and its sound files put, and its content loaded. */
export async function loadWorkshop(): Promise<LoadedWorkshop> {
  const fetching = [...contentFiles, ...soundFiles].map(
    async (path) => [path, await fetchData(path)] as const,
  );
  const [wasmBinary, ...files] = await Promise.all([download(wasmUrl), ...fetching]);
  const workshop = new Workshop(await createModule({ wasmBinary }));
  for (const [path, bytes] of files) workshop.putFile(path, bytes);
  const content = workshop.call("loadContent", {});
  if (!content.value) throw new ReportError(content);
  return { workshop, content: content.value, startWorker: () => new RemoteWorkshop(wasmBinary, files) };
}
