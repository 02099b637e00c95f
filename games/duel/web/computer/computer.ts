// The opponent. It thinks in a worker while the show plays, and acts once the show is over.
import type { Calls, Duel } from "games/duel/web/module/duel";
import type { Table } from "games/duel/web/module/types";
import { RemoteModule } from "web/module/remote_module";

/** So that a person can tell one of its decisions from the next. */
const pauseSeconds = { draft: 0.7, round: 0.3 };

interface Thought {
  decision: Uint8Array;
  heapBytes: number;
}

export class Computer {
  /** It is never told more than its side may know. */
  #remote: RemoteModule<Calls> | undefined;
  #thinking: { done: Promise<void>; decision?: Uint8Array } | undefined;
  #waitedSeconds = 0;

  constructor(
    readonly duel: Duel,
    readonly wasmBinary: Uint8Array,
  ) {}

  /** Settles when it has nothing left to think about. */
  get ready(): Promise<void> {
    return this.#thinking?.done ?? Promise.resolve();
  }

  /** Drops what it was thinking about. */
  forget(): void {
    this.#thinking = undefined;
    this.#waitedSeconds = 0;
  }

  /** True when it has just made a move. */
  tick(table: Table, seconds: number): boolean {
    if (!table.isComputerToDecide) return false;
    if (!table.draft) this.#thinking ??= this.#beginThinking();
    if (table.phase === "watch") return false;
    this.#waitedSeconds += seconds;
    const decision = this.#thinking?.decision;
    const isDue = this.#waitedSeconds >= pauseSeconds[table.draft ? "draft" : "round"];
    if (!isDue || !(table.draft || decision)) return false;

    this.forget();
    const refusal = decision
      ? this.duel.call("obey", {}, decision)
      : this.duel.call("recruitForComputer", {});
    if (refusal) throw new Error(`The computer's move was refused: ${refusal}`);
    return true;
  }

  /** Its next decision in the current round. */
  async think(): Promise<Thought> {
    const question = this.duel.call("question", {});
    const observation = this.duel.bytes();
    try {
      this.#remote ??= new RemoteModule(
        new Worker(new URL("../module/worker.ts", import.meta.url)),
        this.wasmBinary,
      );
      const { bytes } = await this.#remote.callForBytes("think", question, observation);
      return { decision: bytes, heapBytes: this.#remote.heapBytes };
    } catch (error) {
      console.warn("The computer thinks in the page, which may stutter.", error);
      this.duel.call("think", question, observation);
      return { decision: this.duel.bytes(), heapBytes: this.duel.heapBytes };
    }
  }

  #beginThinking() {
    const done: Promise<void> = this.think().then(({ decision }) => {
      if (this.#thinking?.done === done) this.#thinking.decision = decision;
    });
    return { done };
  }
}
