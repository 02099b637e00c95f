import type { WorkerAnswer, WorkerRequest } from "games/gardiens/web/workshop/module/worker";
import type { WorkshopCalls } from "games/gardiens/web/workshop/module/workshop";
import { AskedWorker } from "web/module/worker";

type Name = keyof WorkshopCalls;

/** The module's calls, answered by a worker in the order that they are made. */
export class RemoteWorkshop {
  readonly #worker = new AskedWorker<WorkerRequest, WorkerAnswer>(
    new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );

  constructor(wasmBinary: Uint8Array, files: readonly (readonly [string, Uint8Array | null])[]) {
    // Whatever fails here also fails the first call that someone waits for.
    this.#worker.ask({ wasmBinary }).catch(() => undefined);
    for (const [name, bytes] of files) this.putFile(name, bytes);
    this.call("loadContent", {}).catch(() => undefined);
  }

  putFile(name: string, bytes: Uint8Array | null): void {
    if (bytes) this.call("putFile", { name }, bytes).catch(() => undefined);
  }

  async call<Call extends Name>(
    name: Call,
    args: WorkshopCalls[Call][0],
    bytes?: Uint8Array,
  ): Promise<WorkshopCalls[Call][1]> {
    const { value } = await this.#worker.ask({ name, args, bytes, wantsBytes: false });
    return value as WorkshopCalls[Call][1];
  }

  /** For a call that answers with pixels or samples too. */
  async callForBytes<Call extends Name>(name: Call, args: WorkshopCalls[Call][0]) {
    const { value, bytes = new Uint8Array() } = await this.#worker.ask({ name, args, wantsBytes: true });
    return { value: value as WorkshopCalls[Call][1], bytes };
  }
}
