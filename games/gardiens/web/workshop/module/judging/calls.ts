// A level's verdict and its tuning. Each is a job, started with the level's file as the call's bytes.
import type { Difficulty, Report } from "games/gardiens/web/module/types";
import type { None } from "web/module/wasm_module";
import type { Problem } from "web/problems";

export type Verdict = "too-hard" | "very-easy" | "easy" | "balanced";
export type PlayerId =
  | "good"
  | "no-upgrades"
  | "braise"
  | "etincelle"
  | "prisme"
  | "braise-misplaced"
  | "misplaced"
  | "grondin"
  | "givrine"
  | "expert";

export interface PlayerRecord {
  id: PlayerId;
  wins: number;
  /** Held, in each game. */
  waves: number[];
}

/** A level of `recre gardiens balance --json`. An arena has no `target`, `verdict` or `closest`. */
export interface Balance {
  id: string;
  target: Difficulty | null;
  verdict: Verdict | null;
  met: boolean;
  players: PlayerRecord[];
  beginners: { firstBuy: string | null; held: number; trials: number }[];
  /** In cells from the gate, against the good player. */
  closest: number | null;
  advice: Problem[];
}

/** As `recre gardiens tune --json`, with the file. */
export interface Tuning {
  target: Difficulty;
  reached: boolean;
  before: Verdict | null;
  confirmedOn: { seed: number; games: number } | null;
  /** Each has the path of its field. None: the level was already there. */
  changes: Problem[];
  obstacle: Problem | null;
  /** The tuned file, when the target is reached. */
  text: string | null;
}

export interface Slice<Result> {
  progress: number;
  result?: Result;
}

export interface JudgingCalls {
  startVerdict: [None, Report];
  advanceVerdict: [None, Slice<Balance>];
  /** At the end of that player's first game, on the level of the last `startVerdict`. */
  finalGuardians: [{ player: PlayerId }, { pedestal: number; guardian: string; level: number }[]];
  startTuning: [{ target: Difficulty }, Report];
  advanceTuning: [None, Slice<Tuning>];
}
