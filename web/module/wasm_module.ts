// The door to a game's WebAssembly module. It needs neither DOM nor GL until `attachCanvas`.
import type { Report } from "web/problems";

/** What engine/module/exports.cpp offers. Pointers are offsets into `HEAPU8`, which is replaced when the heap grows. */
export interface Exports {
  HEAPU8: Uint8Array;
  _inbox(size: number): number;
  _call(jsonSize: number): void;
  _reply(): number;
  _replySize(): number;
  _bytes(): number;
  _bytesSize(): number;
  _frame(seconds: number, draw: number): void;
}

export type CreateModule = (options: { wasmBinary: Uint8Array }) => Promise<Exports>;

/** Its path in the data folder. It has no bytes when the server has no such file. */
export type DataFile = readonly [path: string, bytes: Uint8Array | null];

export type None = Record<string, never>;

/** Nothing half loads: `value` is there exactly when there is no error. */
export interface Loaded<Value> extends Report {
  ok: boolean;
  value: Value | null;
}

/** Each call's arguments, then its answer. */
export type CallTable<Calls> = { [Name in keyof Calls]: [unknown, unknown] };

/** The calls of every module. */
export interface CommonCalls {
  /** Its bytes go with the call; the module keeps them under `name`. */
  putFile: [{ name: string }, null];
  /** False without WebGL 2. After a lost context comes back, call it again. */
  attachCanvas: [{ selector: string }, boolean];
  detachCanvas: [None, null];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class WasmModule<Calls extends CallTable<Calls> & CommonCalls = CommonCalls> {
  readonly #exports: Exports;

  constructor(exports: Exports) {
    this.#exports = exports;
  }

  /** Throws on a call that is out of order or malformed: that is a bug of the page. */
  call<Name extends keyof Calls>(name: Name, args: Calls[Name][0], bytes?: Uint8Array): Calls[Name][1] {
    const module = this.#exports;
    const json = encoder.encode(JSON.stringify({ name, args }));
    const inbox = module._inbox(json.length + (bytes?.length ?? 0));
    module.HEAPU8.set(json, inbox);
    if (bytes) module.HEAPU8.set(bytes, inbox + json.length);
    module._call(json.length);

    const start = module._reply();
    const reply = JSON.parse(decoder.decode(module.HEAPU8.subarray(start, start + module._replySize())));
    if ("fault" in reply) throw new Error(`${String(name)}: ${reply.fault}`);
    return reply.answer;
  }

  /** Lets `seconds` go by, then draws if asked to. */
  frame(seconds: number, draw = true): void {
    this.#exports._frame(seconds, Number(draw));
  }

  get heapBytes(): number {
    return this.#exports.HEAPU8.length;
  }

  /** Null stands for a file that could not be fetched: whoever reads it reports it. */
  putFile(name: string, bytes: Uint8Array | null): void {
    if (bytes) this.call("putFile", { name }, bytes);
  }

  /** A copy of those that came with the last answer to have any. */
  bytes(): Uint8Array<ArrayBuffer> {
    const start = this.#exports._bytes();
    return this.#exports.HEAPU8.slice(start, start + this.#exports._bytesSize());
  }
}
