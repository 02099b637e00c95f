// Fetches a module and its data, for the pages in its game's folder.
import { DownloadError, download } from "web/download";
import type { Exports, WasmModule } from "web/module/wasm_module";

/** A file of the data folder; null when the server has none. */
export async function fetchData(path: string): Promise<Uint8Array | null> {
  try {
    return await download(`data/${path}`);
  } catch (error) {
    if (error instanceof DownloadError && error.status !== undefined && error.status < 500) return null;
    throw error;
  }
}

/** Starts a module and hands it `dataFiles`. A worker can start another instance from `wasmBinary`. */
export async function instantiate<Module extends Pick<WasmModule, "putFile">>(
  Wrapper: new (exports: Exports) => Module,
  create: (options: { wasmBinary: Uint8Array }) => Promise<Exports>,
  wasmUrl: string,
  dataFiles: readonly string[],
): Promise<{ module: Module; wasmBinary: Uint8Array }> {
  const binary = download(wasmUrl);
  const [exports, files] = await Promise.all([
    binary.then((wasmBinary) => create({ wasmBinary })),
    Promise.all(dataFiles.map(async (path) => ({ path, bytes: await fetchData(path) }))),
  ]);
  const module = new Wrapper(exports);
  for (const { path, bytes } of files) module.putFile(path, bytes);
  return { module, wasmBinary: await binary };
}
