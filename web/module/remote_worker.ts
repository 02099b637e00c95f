// The worker's end of a RemoteModule. It answers requests one at a time, in their order.
import { type CommonCalls, type CreateModule, type DataFile, WasmModule } from "web/module/wasm_module";

/** The first request. The page hands over what it has downloaded, so the worker fetches nothing. */
export interface Opening {
  wasmBinary: Uint8Array;
  files: readonly DataFile[];
}

export interface RemoteCall {
  name: string;
  args: unknown;
  bytes?: Uint8Array;
  wantsBytes?: boolean;
}

export interface Answer {
  value?: unknown;
  bytes?: Uint8Array<ArrayBuffer>;
  heapBytes: number;
}

export type Reply = Answer | { fault: string };

type AnyModule = WasmModule<CommonCalls & Record<string, [unknown, unknown]>>;

async function open(create: CreateModule, { wasmBinary, files }: Opening): Promise<AnyModule> {
  const module: AnyModule = new WasmModule(await create({ wasmBinary }));
  for (const file of files) module.putFile(...file);
  return module;
}

function answer(module: AnyModule, request: Opening | RemoteCall): Answer {
  if ("wasmBinary" in request) return { heapBytes: module.heapBytes };
  const value = module.call(request.name, request.args, request.bytes);
  return { value, bytes: request.wantsBytes ? module.bytes() : undefined, heapBytes: module.heapBytes };
}

/** All that a module's worker script has to do. */
export function answerCalls(create: CreateModule): void {
  let opened: Promise<AnyModule> | undefined;
  addEventListener("message", async ({ data: request }: MessageEvent<Opening | RemoteCall>) => {
    try {
      if ("wasmBinary" in request) opened = open(create, request);
      if (!opened) throw new Error("it has not been given the module");
      // Those that wait on one promise go on in the order that they came.
      const reply = answer(await opened, request);
      postMessage(reply, { transfer: reply.bytes ? [reply.bytes.buffer] : [] });
    } catch (error) {
      postMessage({ fault: String(error) });
    }
  });
}
