// A second instance of the module, which only renders sound.
import { Gardiens } from "games/gardiens/web/module/gardiens";
import type { SoundCalls } from "games/gardiens/web/module/sound_types";
import createModule from "wasm/gardiens.js";
import type { Samples } from "web/audio/clip";
import { answerRequests } from "web/module/worker";
import type { Report } from "web/problems";

type Render = "renderEffect" | "renderJingle" | "renderBar";

/** "open" comes first. The page hands over what it has downloaded, so the worker fetches nothing. */
export type SoundRequest =
  | { name: "open"; wasmBinary: Uint8Array; files: [path: string, bytes: Uint8Array | null][] }
  | { [Name in Render]: { name: Name; args: SoundCalls[Name][0] } }[Render];

export interface SoundAnswer {
  report?: Report;
  samples?: Samples;
  take?: number;
}

let gardiens: Gardiens | undefined;

answerRequests(async (request: SoundRequest): Promise<SoundAnswer> => {
  if (request.name === "open") {
    gardiens = new Gardiens(await createModule({ wasmBinary: request.wasmBinary }));
    for (const [path, bytes] of request.files) gardiens.putFile(path, bytes);
    gardiens.call("loadEffects", {});
    return { report: gardiens.call("loadOrchestras", {}) };
  }
  if (!gardiens) throw new Error("it has not been opened");
  return { ...gardiens.call(request.name, request.args), samples: gardiens.samples() };
});
