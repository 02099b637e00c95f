// The module's calls for sound, and their values. sound_calls.cpp answers them.
import type { SoundLoadingCalls } from "web/audio/load_sound";
import type { Playback } from "web/audio/playback";
import type { None } from "web/module/wasm_module";

/** The effects that the page asks for itself: no event of the game stands for them. */
export type InterfaceEffect =
  | "click"
  | "ready"
  | "refuse"
  | "arrive"
  | "depart"
  | "countdown"
  | "go"
  | "round-end"
  | "trophies"
  | `special:${string}`;

export interface Cue extends Playback {
  clip: number;
}

/** How hurried the music is. */
export type Haste = number;

export interface SoundBook {
  /** How many there are. They are numbered from 0. */
  clips: number;
  /** For when no round is under way. */
  calm: Haste;
}

export interface SoundCalls extends SoundLoadingCalls<SoundBook> {
  /** What the last frame brought, within each effect's limit. `haste` is for a round. */
  hear: [None, { cues: Cue[]; haste: Haste }];
  /** Null when the effect is at its limit. */
  askEffect: [{ effect: InterfaceEffect }, Cue | null];
  /** The answer's bytes are the sound, as for the next call. */
  renderClip: [{ clip: number }, null];
  /** The bar that follows take `after`, or a first one. Earlier takes that are not `kept` are forgotten. */
  renderBar: [{ haste: Haste; after: number | null; kept: number[] }, { take: number }];
}
