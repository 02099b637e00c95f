// Fetches a module and its data, for the pages in its game's folder.
import { DownloadError, download } from "web/download";
import type { CreateModule, DataFile, Exports, WasmModule } from "web/module/wasm_module";

type FileTaker = Pick<WasmModule, "putFile">;

/** A file of the data folder; null when the server has none. */
export async function fetchData(path: string): Promise<Uint8Array | null> {
  try {
    return await download(`data/${path}`);
  } catch (error) {
    if (error instanceof DownloadError && error.status !== undefined && error.status < 500) return null;
    throw error;
  }
}

function fetchFiles(paths: readonly string[]): Promise<DataFile[]> {
  return Promise.all(paths.map(async (path) => [path, await fetchData(path)] as const));
}

/** Fetches files of the data folder, and hands them to `module`. */
export async function putDataFiles(module: FileTaker, paths: readonly string[]): Promise<DataFile[]> {
  const files = await fetchFiles(paths);
  for (const file of files) module.putFile(...file);
  return files;
}

/**
 * Starts a module and hands it the files at `paths`, which are fetched meanwhile.
 * A worker can start another instance from `wasmBinary` and `files`.
 */
export async function instantiate<Module extends FileTaker>(
  Wrapper: new (exports: Exports) => Module,
  create: CreateModule,
  wasmUrl: string,
  paths: readonly string[] = [],
): Promise<{ module: Module; wasmBinary: Uint8Array; files: DataFile[] }> {
  const binary = download(wasmUrl);
  const [exports, files] = await Promise.all([
    binary.then((wasmBinary) => create({ wasmBinary })),
    fetchFiles(paths),
  ]);
  const module = new Wrapper(exports);
  for (const file of files) module.putFile(...file);
  return { module, wasmBinary: await binary, files };
}
