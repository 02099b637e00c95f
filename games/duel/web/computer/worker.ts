// Another instance of the module, which only thinks. It is never told more than its side may know.
import { Duel } from "games/duel/web/module/duel";
import type { Question } from "games/duel/web/module/types";
import createModule from "wasm/duel.js";
import { answerRequests } from "web/module/worker";

export interface Errand {
  question: Question;
  observation: Uint8Array;
  /** With the first errand, so that the worker fetches nothing. */
  wasmBinary?: Uint8Array;
}

export interface Thought {
  decision: Uint8Array;
  heapBytes: number;
}

let duel: Duel | undefined;

answerRequests(async ({ question, observation, wasmBinary }: Errand): Promise<Thought> => {
  if (wasmBinary) duel = new Duel(await createModule({ wasmBinary }));
  if (!duel) throw new Error("it has not been given the module");
  duel.call("think", question, observation);
  return { decision: duel.bytes(), heapBytes: duel.heapBytes };
});
