// The worker of a Soundtrack: a second instance of a game's module, which only renders sound.
import type { Samples } from "web/audio/clip";
import type { SoundCalls, SoundModule } from "web/audio/sound_calls";
import { type Exports, WasmModule } from "web/module/wasm_module";
import { answerRequests } from "web/module/worker";

type Render = "renderEffect" | "renderBar";

/** "open" comes first. The page hands over what it has downloaded, so the worker fetches nothing. */
export type SoundRequest =
  | { name: "open"; wasmBinary: Uint8Array; files: [path: string, bytes: Uint8Array | null][] }
  | { [Name in Render]: { name: Name; args: SoundCalls[Name][0] } }[Render];

export interface SoundAnswer {
  samples?: Samples;
  take?: number;
}

export function renderSoundtrack(create: (options: { wasmBinary: Uint8Array }) => Promise<Exports>): void {
  let module: SoundModule | undefined;
  answerRequests(async (request: SoundRequest): Promise<SoundAnswer> => {
    if (request.name === "open") {
      module = new WasmModule(await create({ wasmBinary: request.wasmBinary }));
      for (const [path, bytes] of request.files) module.putFile(path, bytes);
      module.call("loadSound", {});
      return {};
    }
    if (!module) throw new Error("it has not been opened");
    return { ...module.call(request.name, request.args), samples: module.samples() };
  });
}
