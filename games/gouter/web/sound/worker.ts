// A second instance of the module, which only renders sound.
import { Gouter } from "games/gouter/web/module/gouter";
import type { SoundCalls } from "games/gouter/web/module/sound_types";
import createModule from "wasm/gouter.js";
import type { Samples } from "web/audio/clip";
import { answerRequests } from "web/module/worker";

type Render = "renderClip" | "renderBar";

/** "open" comes first. The page hands over what it has downloaded, so the worker fetches nothing. */
export type SoundRequest =
  | { name: "open"; wasmBinary: Uint8Array; files: [path: string, bytes: Uint8Array | null][] }
  | { [Name in Render]: { name: Name; args: SoundCalls[Name][0] } }[Render];

export interface SoundAnswer {
  samples?: Samples;
  take?: number;
}

let gouter: Gouter | undefined;

answerRequests(async (request: SoundRequest): Promise<SoundAnswer> => {
  if (request.name === "open") {
    gouter = new Gouter(await createModule({ wasmBinary: request.wasmBinary }));
    for (const [path, bytes] of request.files) gouter.putFile(path, bytes);
    gouter.call("loadSound", {});
    return {};
  }
  if (!gouter) throw new Error("it has not been opened");
  return { ...gouter.call(request.name, request.args), samples: gouter.samples() };
});
