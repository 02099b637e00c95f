import { putDataFiles } from "web/module/load";
import { RemoteModule } from "web/module/remote_module";
import type { CallTable, Loaded, None, WasmModule } from "web/module/wasm_module";
import { ReportError } from "web/problems";

/** `Book` tells the page what sounds there are. */
export interface SoundLoadingCalls<Book> {
  /** What `loadSound` reads, relative to the data folder. */
  soundFiles: [None, string[]];
  /** Every other call for sound needs it. */
  loadSound: [None, Loaded<Book>];
}

interface SoundLoader<Book> extends Pick<WasmModule, "putFile"> {
  call(name: "soundFiles", args: None): string[];
  call(name: "loadSound", args: None): Loaded<Book>;
}

/**
 * Loads a game's sound twice: in the page's `module`, which chooses what is heard, and in `worker`, which
 * renders it. Throws when a file is missing or refused.
 */
export async function loadSound<Book, Calls extends CallTable<Calls> & SoundLoadingCalls<Book>>(
  module: SoundLoader<Book>,
  worker: Worker,
  wasmBinary: Uint8Array,
): Promise<{ book: Book; renderer: RemoteModule<Calls> }> {
  const files = await putDataFiles(module, module.call("soundFiles", {}));
  const book = module.call("loadSound", {});
  if (!book.value) throw new ReportError(book);
  const renderer = new RemoteModule<Calls>(worker, wasmBinary, files);
  await renderer.call("loadSound", {});
  return { book: book.value, renderer };
}
