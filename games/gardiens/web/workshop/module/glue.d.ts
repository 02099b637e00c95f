// The script that Emscripten writes beside the module.
declare module "wasm/workshop.js" {
  export { default } from "wasm/gardiens.js";
}
