// The opponent. It thinks in a worker while the show plays, and acts once the show is over.
import type { ThinkRequest, Thought } from "games/duel/web/computer/worker";
import type { Duel } from "games/duel/web/module/duel";
import type { Kit } from "games/duel/web/module/load";
import type { Bot, Table } from "games/duel/web/module/types";
import { AskedWorker } from "web/module/worker";

/** So that a person can tell one of its decisions from the next. */
const pauseSeconds = { draft: 0.7, round: 0.3 };

export class Computer {
  #worker: AskedWorker<ThinkRequest, Thought> | undefined;
  #errand: { answer: Promise<void>; decision?: Uint8Array; waitedSeconds: number } | undefined;

  constructor(
    readonly duel: Duel,
    readonly kit: Kit,
  ) {}

  /** Settles when it has nothing left to think about. */
  get ready(): Promise<void> {
    return this.#errand?.answer ?? Promise.resolve();
  }

  /** Drops what it was thinking about. */
  forget(): void {
    this.#errand = undefined;
  }

  /** True when it has just made a decision. */
  tick(table: Table, seconds: number): boolean {
    if (!table.bot || !table.isComputerToDecide) return false;
    const errand = this.#errand ?? this.#beginErrand(table.bot);
    if (table.phase === "watch") return false;
    errand.waitedSeconds += seconds;
    if (!errand.decision || errand.waitedSeconds < pauseSeconds[table.draft ? "draft" : "round"]) return false;
    this.forget();
    const refusal = this.duel.call("obey", {}, errand.decision);
    if (refusal) throw new Error(`The computer's decision was refused: ${refusal}`);
    return true;
  }

  /** Its next decision in the current match. */
  async think(bot: Bot): Promise<Thought> {
    this.duel.call("question", {});
    const question = this.duel.bytes();
    try {
      if (!this.#worker) {
        this.#worker = new AskedWorker(new Worker(new URL("./worker.ts", import.meta.url)));
        await this.#worker.ask({ name: "open", ...this.kit });
      }
      return await this.#worker.ask({ name: "think", bot, question });
    } catch (error) {
      console.warn("The computer thinks in the page, which may stutter.", error);
      this.duel.call("think", { bot }, question);
      return { decision: this.duel.bytes(), heapBytes: this.duel.heapBytes };
    }
  }

  #beginErrand(bot: Bot) {
    const answer = this.think(bot).then(({ decision }) => {
      if (this.#errand?.answer === answer) this.#errand.decision = decision;
    });
    this.#errand = { answer, waitedSeconds: 0 };
    return this.#errand;
  }
}
