// The module's calls for sound, and their values. sound_calls.cpp answers them.

import type { Era, Loaded } from "games/gardiens/web/module/types";
import type { Playback } from "web/audio/playback";
import type { Text } from "web/language";
import type { None } from "web/module/wasm_module";

export const themes = ["calm", "wave", "boss"] as const;
export const jingles = ["victory", "defeat"] as const;
export type Theme = (typeof themes)[number];
export type Jingle = (typeof jingles)[number];
export type Mood = Theme | Jingle;

export const situations = ["wave", "colosse", "dragon", "dragon-falls", "crowd"] as const;

/** The effects that the page asks for itself: no event of the game stands for them. */
export type InterfaceEffect = "clic" | "menu" | "refus" | "fiche" | "lecon";

/** What `loadEffects` and `loadOrchestras` read, relative to the data folder. */
export const soundFiles = ["effects", "music", "pixel", "cartoon", "voxel"].map(
  (name) => `sound/${name}.json`,
);

export interface Cue extends Playback {
  effect: string;
}

export interface EffectSheet {
  id: string;
  name: Text;
  description: Text;
  /** A place in `families`. */
  family: number;
}

export interface EffectBook {
  families: Text[];
  effects: EffectSheet[];
  /** The id of the effect that comes as a loop. */
  hum: string;
  /** How long a theme takes to make way for a jingle. */
  themeFadeSeconds: number;
}

/** `Gardiens.samples` then gives them. */
type Rendered = { frames: number };

export interface SoundCalls {
  /** All that follows needs it. */
  loadEffects: [None, Loaded<EffectBook>];
  /** What to play since it was last called, within each effect's limit. `seconds` is a real clock's. */
  takeSound: [{ seconds: number; asked: InterfaceEffect[] }, { cues: Cue[]; mood: Mood; hum: Playback }];
  /** How each monster's fall sounds, from the frailest to the toughest. */
  falls: [None, { monster: string; cue: Cue }[]];
  /** Of one beam, whose heat goes from 0 to 1. */
  hum: [{ heat: number }, Playback];

  /** All that follows needs it. */
  loadOrchestras: [None, Loaded<true>];
  renderEffect: [{ era: Era; effect: string }, Rendered];
  renderJingle: [{ era: Era; mood: Jingle }, Rendered];
  /** The bar that follows take `after`, or a first one. Earlier takes that are not `kept` are forgotten. */
  renderBar: [{ era: Era; mood: Theme; after: number | null; kept: number[] }, Rendered & { take: number }];
  /** Plays and renders it, and keeps only its length and its peak in dBFS. It needs its level's file. */
  mixSituation: [
    { era: Era; situation: (typeof situations)[number] },
    Loaded<{ seconds: number; peak: number }>,
  ];
}
