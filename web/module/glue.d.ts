// The script that Emscripten writes beside each module.
declare module "wasm/*.js" {
  const createModule: import("web/module/wasm_module").CreateModule;
  export default createModule;
}
