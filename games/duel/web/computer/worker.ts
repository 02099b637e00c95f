// Another instance of the module, which only thinks. It is never told more than its side may know.
import { Duel } from "games/duel/web/module/duel";
import type { Kit } from "games/duel/web/module/load";
import type { Bot } from "games/duel/web/module/types";
import createModule from "wasm/duel.js";
import { answerRequests } from "web/module/worker";

/** "open" comes first. */
export type ThinkRequest = ({ name: "open" } & Kit) | { name: "think"; bot: Bot; question: Uint8Array };

export interface Thought {
  decision: Uint8Array;
  heapBytes: number;
}

let duel: Duel | undefined;

answerRequests(async (request: ThinkRequest): Promise<Thought> => {
  if (request.name === "open") {
    duel = new Duel(await createModule({ wasmBinary: request.wasmBinary }));
    for (const [path, bytes] of request.files) duel.putFile(path, bytes);
    duel.call("loadContent", {});
  } else {
    duel?.call("think", { bot: request.bot }, request.question);
  }
  if (!duel) throw new Error("it has not been opened");
  return { decision: duel.bytes(), heapBytes: duel.heapBytes };
});
