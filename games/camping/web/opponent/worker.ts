// A bare instance of the module, which only thinks. It is never told the person's hand.
import { Camping } from "games/camping/web/module/camping";
import type { Calls, Move } from "games/camping/web/module/types";
import createModule from "wasm/camping.js";
import { answerRequests } from "web/module/worker";

export type Question = Calls["think"][0];

/** The module's bytes come first. */
export type ThinkerRequest = { wasmBinary: Uint8Array } | Question;

export interface Thought {
  move?: Move;
  heapBytes: number;
}

let camping: Camping | undefined;

answerRequests(async (request: ThinkerRequest): Promise<Thought> => {
  if ("wasmBinary" in request) {
    camping = new Camping(await createModule(request));
    return { heapBytes: camping.heapBytes };
  }
  if (!camping) throw new Error("it has not been opened");
  return { move: camping.call("think", request), heapBytes: camping.heapBytes };
});
