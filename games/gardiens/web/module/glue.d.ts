// The script that Emscripten writes beside the module.
declare module "*/gardiens_module.mjs" {
  export default function createModule(options: {
    locateFile(): string;
    wasmBinary?: Uint8Array;
  }): Promise<import("./gardiens").Exports>;
}
