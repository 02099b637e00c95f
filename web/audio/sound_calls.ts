// The calls of a module that holds a SoundDesk: engine/module/sound.
import type { Playback } from "web/audio/playback";
import type { CommonCalls, Loaded, None, WasmModule } from "web/module/wasm_module";

export interface SoundCalls {
  /** What `loadSound` reads, relative to the data folder. */
  soundFiles: [None, string[]];
  /** Gives the ids of the effects. All that follows needs it. */
  loadSound: [None, Loaded<string[]>];
  /** Null when the effect is at its limit. `seconds` is the listener's time, and never goes back. */
  admitEffect: [{ effect: string; pan: number; seconds: number }, Playback | null];
  /** `samples` then gives the sound, as after the next call. */
  renderEffect: [{ effect: string }, null];
  /** The bar that follows take `after`, or a first one. Earlier takes that are not `kept` are forgotten. */
  renderBar: [{ mood: string; after: number | null; kept: number[] }, { take: number }];
}

export type SoundModule = Pick<WasmModule<CommonCalls & SoundCalls>, "call" | "putFile" | "samples">;
