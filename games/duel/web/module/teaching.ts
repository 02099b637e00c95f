// The calls of teaching_calls.cpp, and their values.
import type { Cell, Refusal, Side } from "games/duel/web/module/types";
import type { Loaded, None } from "web/module/wasm_module";

/** Those that the help page quotes, beside the content's. */
export type RuleNumbers = Record<
  | "pointsPerTurn"
  | "firstTurnPoints"
  | "reserve"
  | "startingCards"
  | "handLimit"
  | "walkCost"
  | "blowCost"
  | "safeDisarmCost"
  | "dieDisarmCost"
  | "familiarsAtOnce"
  | "lowestThreshold"
  | "highestThreshold"
  | "dieFaces"
  | "maxRounds",
  number
>;

interface Aimed {
  piece: number;
  cell: Cell;
  coordinate: string;
}

export type Task =
  { kind: "end" } | ({ kind: "walk" } & Aimed) | ({ kind: "play"; card: string; threshold: number } & Aimed);

/** One for each move of the guided duel. */
export interface LessonLine {
  step: string;
  side: Side;
  task: Task;
}

export interface TeachingCalls {
  ruleNumbers: [None, RuleNumbers];
  /** From then on, a decision that is not the script's next is refused. */
  beginLesson: [None, Loaded<true>];
  lesson: [None, LessonLine[]];
  playScriptedFoe: [None, Refusal | null];
}
