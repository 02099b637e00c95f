// The script that Emscripten writes beside the module.
declare module "wasm/duel.js" {
  export default function createModule(options: {
    wasmBinary: Uint8Array;
  }): Promise<import("web/module/wasm_module").Exports>;
}
