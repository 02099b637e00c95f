// The calls of the sound workshop. They need `loadEffects` and `loadOrchestras`.
import type { Mood, situations } from "games/gardiens/web/module/sound_types";
import type { Era } from "games/gardiens/web/module/types";
import type { Playback } from "web/audio/playback";
import type { Loaded, None } from "web/module/wasm_module";

export type SituationId = (typeof situations)[number];
export type Role = "frequent" | "interface" | "evenement" | "important";

export interface SoundMeasure {
  value: number;
  decimals: number;
  standing: "good" | "warning" | "bad";
  atLeast?: number;
  atMost?: number;
}

export type ClipMeasures = Record<"peak" | "click" | "offset" | "harshness" | "brightness", SoundMeasure>;
export type LevelMeasures = Record<"level" | "spread", SoundMeasure>;
export type MusicMeasures = Record<"loudness" | "peak", SoundMeasure>;

export interface HeardEffect {
  role: Role;
  /** At the foot and the top of a spectrogram. */
  hertz: [number, number];
  /** `waveform` has the largest sample in each column of the picture, which lasts `seconds`. */
  eras: { lufs: number; seconds: number; waveform: number[]; measures: ClipMeasures }[];
}

export interface PlayCount {
  played: number;
  /** By the limits. */
  refused: number;
}

export interface HeardSituation {
  measures: Record<"played" | "loudness" | "level" | "peak" | "covered" | "offset", SoundMeasure>;
  /** In LUFS, and in dB under full scale. */
  moments: { music: number; effects: number; isCovered: boolean; headroom: number }[];
  secondsApart: number;
  coveringLu: number;
  leastHeadroom: number;
  bySecond: PlayCount[];
  byEffect: Record<string, PlayCount>;
}

/** Lists have one item an era. */
export interface HearingCalls {
  /** With a `picture`, its bytes are the three spectrograms. */
  hearEffect: [{ effect: string; picture: { width: number; height: number } | null }, HeardEffect];
  /** From LUFS. It needs nothing loaded. */
  levelsBesideMusic: [{ role: Role; effect: number[]; music: number[] }, LevelMeasures[]];
  /** As a game would play it at that time. Null when its limit stops it. */
  admitEffect: [{ effect: string; seconds: number }, Playback | null];
  /** The file that each needs. */
  situationLevels: [None, Record<SituationId, string>];

  /** Either replaces the job under way, and keeps the data as it is now. */
  beginMusic: [{ era: Era; mood: Mood }, null];
  beginSituation: [{ era: Era; situation: SituationId }, Loaded<true>];
  /** Renders one more bar, and gives the share that is done. What follows needs it to be 1. */
  hearBar: [None, number];
  measureMusicHeard: [None, MusicMeasures];
  measureSituationHeard: [None, HeardSituation];
  /** Its bytes are the samples. */
  renderSituationHeard: [None, { frames: number }];
}
