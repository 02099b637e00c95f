// Leads the guided duel: it plays the other side from the script, and waits for each remark to be read.
import { signal } from "@preact/signals";
import type { Duel } from "games/duel/web/module/duel";
import type { LessonLine } from "games/duel/web/module/teaching";
import type { Table } from "games/duel/web/module/types";
import { ReportError } from "web/problems";

/** So that a person can tell one of its decisions from the next. */
const pauseSeconds = 0.5;

export type Moment =
  | { kind: "welcome" }
  /** The pupil has this line to play. */
  | { kind: "task"; line: LessonLine }
  /** What the other side has just done. */
  | { kind: "remark"; step: string }
  | { kind: "watch" };

export class Tutor {
  #lines: LessonLine[] = [];
  /** The number of moves at which the pupil last asked to go on. */
  readonly #readAt = signal(-1);
  #waitedSeconds = 0;

  constructor(readonly duel: Duel) {}

  begin(): void {
    const report = this.duel.call("beginLesson", {});
    if (!report.ok) throw new ReportError(report);
    this.#lines = this.duel.call("lesson", {});
    this.#readAt.value = -1;
  }

  get length(): number {
    return this.#lines.length;
  }

  momentOf({ moves, phase }: Table): Moment {
    if (phase === "watch") return { kind: "watch" };
    const [last, next] = [this.#lines[moves - 1], this.#lines[moves]];
    if (this.#readAt.value < moves) {
      if (!last) return { kind: "welcome" };
      if (last.side === "myrtille" && last.step !== next?.step) return { kind: "remark", step: last.step };
    }
    return next?.side === "rubis" ? { kind: "task", line: next } : { kind: "watch" };
  }

  goOn({ moves }: Table): void {
    this.#readAt.value = moves;
  }

  /** True when it has just made a move. */
  tick(table: Table, seconds: number): boolean {
    if (table.phase !== "think" || this.momentOf(table).kind !== "watch") return false;
    this.#waitedSeconds += seconds;
    if (this.#waitedSeconds < pauseSeconds) return false;
    this.#waitedSeconds = 0;
    const refusal = this.duel.call("playScriptedFoe", {});
    if (refusal) throw new Error(`The lesson's move was refused: ${refusal}`);
    return true;
  }
}
