// A WebAssembly module as built, in Node: for tests, benchmarks and the scripts that make pictures.
import { readFileSync } from "node:fs";
import type { CreateModule, Exports } from "web/module/wasm_module";

export async function startBuiltModule(name: string): Promise<Exports> {
  const path = `build/wasm/modules/${name}`;
  // As an address, so that no loader rewrites it.
  const glue: { default: CreateModule } = await import(
    `data:text/javascript;base64,${readFileSync(`${path}.js`, "base64")}`
  );
  return glue.default({ wasmBinary: readFileSync(`${path}.wasm`) });
}
