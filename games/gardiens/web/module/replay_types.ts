// The values of replay_calls.cpp.
import type { Level, Outcome } from "games/gardiens/web/module/types";

export interface Watched {
  level: Level;
  /** Both are a stranger's words, and empty unless the game came through a server. */
  nickname: string;
  date: string;
  /** The version that the game was played under, and the module's own. */
  rules: number;
  currentRules: number;
  /** Whether its numbers differ from today's. It is played with its own. */
  hasOtherNumbers: boolean;
}

/** The game as it replays. Moments are in steps. */
export interface Timeline {
  stepsPerSecond: number;
  /** Of each wave, held or lost. */
  waveEnds: number[];
  outcome: Outcome;
  /** Where it first differs from the real game. */
  divergedAt: number | null;
}

export interface Winding {
  /** From 0 to 1. */
  share: number;
  /** Null until the end is reached. */
  timeline: Timeline | null;
}

export interface ReplayPosition {
  step: number;
  hasEnded: boolean;
}
