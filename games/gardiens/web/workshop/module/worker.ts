// An instance of the module off the page's thread. remote.ts is its other end.
import { Workshop, type WorkshopCalls } from "games/gardiens/web/workshop/module/workshop";
import createModule from "wasm/workshop.js";
import { answerRequests } from "web/module/worker";

export type WorkerRequest =
  | { wasmBinary: Uint8Array }
  | {
      name: keyof WorkshopCalls;
      args: WorkshopCalls[keyof WorkshopCalls][0];
      bytes?: Uint8Array | undefined;
      wantsBytes: boolean;
    };

export interface WorkerAnswer {
  value?: unknown;
  bytes?: Uint8Array<ArrayBuffer>;
}

let workshop: Workshop | undefined;

answerRequests<WorkerRequest, WorkerAnswer>(async (request) => {
  if ("wasmBinary" in request) {
    workshop = new Workshop(await createModule(request));
    return {};
  }
  if (!workshop) throw new Error("The module did not start.");
  const value = workshop.call(request.name, request.args, request.bytes);
  return request.wantsBytes ? { value, bytes: workshop.bytes() } : { value };
});
