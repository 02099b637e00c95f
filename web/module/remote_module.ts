// Another instance of a game's module, in a worker: it renders sound, thinks, or does a workshop's long jobs.
import type { Answer, Opening, RemoteCall, Reply } from "web/module/remote_worker";
import type { CallTable, DataFile } from "web/module/wasm_module";

/** Calls are answered in the order that they are made. */
export class RemoteModule<Calls extends CallTable<Calls>> {
  /** The size of its heap, at its last answer. */
  heapBytes = 0;
  readonly #worker: Worker;
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #failure: Reply | undefined;

  /** The script of `worker` calls `answerCalls`. If it cannot start, every call fails with the cause. */
  constructor(worker: Worker, wasmBinary: Uint8Array, files: readonly DataFile[] = []) {
    this.#worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.shift()?.(data);
    worker.onerror = ({ message = "its script did not load" }) => {
      this.#failure = { fault: message };
      for (const settle of this.#waiting.splice(0)) settle(this.#failure);
    };
    this.#tell({ wasmBinary, files });
  }

  putFile(name: string, bytes: Uint8Array | null): void {
    if (bytes) this.#tell({ name: "putFile", args: { name }, bytes });
  }

  /** A call that nobody waits for. If it fails, so do those that need it. */
  tell<Name extends keyof Calls & string>(name: Name, args: Calls[Name][0]): void {
    this.#tell({ name, args });
  }

  async call<Name extends keyof Calls & string>(
    name: Name,
    args: Calls[Name][0],
    bytes?: Uint8Array,
  ): Promise<Calls[Name][1]> {
    return (await this.#ask({ name, args, bytes })).value;
  }

  /** For a call that answers with bytes too: pixels, samples or a decision. */
  async callForBytes<Name extends keyof Calls & string>(
    name: Name,
    args: Calls[Name][0],
    bytes?: Uint8Array,
  ): Promise<{ value: Calls[Name][1]; bytes: Uint8Array<ArrayBuffer> }> {
    const answer = await this.#ask({ name, args, bytes, wantsBytes: true });
    return { value: answer.value, bytes: answer.bytes ?? new Uint8Array() };
  }

  #tell(request: Opening | RemoteCall): void {
    this.#ask(request).catch(() => undefined);
  }

  async #ask(request: Opening | RemoteCall): Promise<Answer> {
    const reply =
      this.#failure ??
      (await new Promise<Reply>((settle) => {
        this.#worker.postMessage(request);
        this.#waiting.push(settle);
      }));
    if ("fault" in reply) throw new Error(`A worker failed: ${reply.fault}`);
    this.heapBytes = reply.heapBytes;
    return reply;
  }
}
