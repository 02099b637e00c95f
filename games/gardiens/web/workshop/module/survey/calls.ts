// The balance workshop's games, one a call.
import type { Report } from "games/gardiens/web/module/types";
import type { PlayerId } from "games/gardiens/web/workshop/module/judging/calls";
import type { None } from "web/module/wasm_module";

/** bots/story/ledger.hpp says what each figure is. Distances are in cells from the gate. */
export interface WaveLedger {
  closest: number;
  fall: number | null;
  spent: number;
  goldAtLaunch: number;
  bounties: number;
  bonus: number;
  harvest: number;
  threat: number;
  /** Null unless it was asked for. */
  defence: number | null;
  /** By guardian, "heros" or "meteore". */
  damage: Record<string, number>;
}

export interface Ledger {
  ending: "won" | "lost" | "unfinished";
  wavesHeld: number;
  waves: WaveLedger[];
  /** A recorded game went as it really did. */
  isFaithful: boolean;
  departures: { late: number; dropped: number; replaced: number };
}

/** A guardian of `recre gardiens dummy --json`. */
export interface DummyRow {
  id: string;
  level: number;
  price: number;
  upgradeReturn: number | null;
  monsters: { id: string; damage: number; lifeShare: number; hold: number }[];
}

export interface SurveyCalls {
  /** Reads numbers.json again, and not the art. */
  useNumbers: [None, Report];
  /** The level's file goes with the call. */
  openSurvey: [None, Report];
  surveyPlayer: [{ player: PlayerId; withDefence: boolean }, Ledger];
  /** The recording goes with the call. */
  keepGame: [{ id: string }, Report];
  /** On its own level and numbers, or on those that are open. Null if these have another cast. */
  surveyGame: [{ id: string; asPlayed: boolean; withDefence: boolean }, Ledger | null];
  tryOnDummies: [{ guardian: string }, DummyRow[]];
}
