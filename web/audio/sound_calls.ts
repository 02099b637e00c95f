// The calls of a module that holds a SoundDesk: engine/module/sound.
import type { SoundLoadingCalls } from "web/audio/load_sound";
import type { Playback } from "web/audio/playback";
import type { CommonCalls, WasmModule } from "web/module/wasm_module";

/** Its book lists the ids of the effects. */
export interface SoundCalls extends SoundLoadingCalls<string[]> {
  /** Null when the effect is at its limit. `seconds` is the listener's time, and never goes back. */
  admitEffect: [{ effect: string; pan: number; seconds: number }, Playback | null];
  /** The answer's bytes are the sound, as for the next call. */
  renderEffect: [{ effect: string }, null];
  /** The bar that follows take `after`, or a first one. Earlier takes that are not `kept` are forgotten. */
  renderBar: [{ mood: string; after: number | null; kept: number[] }, { take: number }];
}

export type SoundModule = Pick<WasmModule<CommonCalls & SoundCalls>, "call" | "putFile">;
