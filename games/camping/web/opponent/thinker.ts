import type { Camping } from "games/camping/web/module/camping";
import type { Move } from "games/camping/web/module/types";
import type { Question, ThinkerRequest, Thought } from "games/camping/web/opponent/worker";
import { AskedWorker } from "web/module/worker";

/** Chooses the opponent's moves in a worker. Should that fail, the page's own module gives the same moves. */
export class Thinker {
  readonly #camping: Camping;
  readonly #worker = new AskedWorker<ThinkerRequest, Thought>(
    new Worker(new URL("./worker.ts", import.meta.url)),
  );

  constructor(camping: Camping, wasmBinary: Uint8Array) {
    this.#camping = camping;
    this.#worker.ask({ wasmBinary }).catch(console.warn);
  }

  async think(question: Question): Promise<Move> {
    const thought = await this.#worker.ask(question).catch(() => undefined);
    return thought?.move ?? this.#camping.call("think", question);
  }
}
