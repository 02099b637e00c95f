import type { Camping } from "games/camping/web/module/camping";
import type { Calls, Move } from "games/camping/web/module/types";
import { RemoteModule } from "web/module/remote_module";

/**
 * Chooses the opponent's moves in a worker, which is never told the person's hand.
 * Should that fail, the page's own module gives the same moves.
 */
export class Thinker {
  readonly #camping: Camping;
  readonly #remote: RemoteModule<Calls>;

  constructor(camping: Camping, wasmBinary: Uint8Array) {
    this.#camping = camping;
    this.#remote = new RemoteModule(new Worker(new URL("../module/worker.ts", import.meta.url)), wasmBinary);
  }

  async think(question: Calls["think"][0]): Promise<Move> {
    try {
      return await this.#remote.call("think", question);
    } catch (error) {
      console.warn("The opponent thinks in the page, which may stutter.", error);
      return this.#camping.call("think", question);
    }
  }
}
