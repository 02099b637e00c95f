// Camping's module as built, in Node.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Camping } from "games/camping/web/module/camping";

export async function newModule(): Promise<Camping> {
  const glue: typeof import("wasm/camping.js") = await import(
    pathToFileURL("build/wasm/modules/camping.js").href
  );
  return new Camping(await glue.default({ wasmBinary: readFileSync("build/wasm/modules/camping.wasm") }));
}

/** With the built-in cards loaded. */
export async function readyModule(): Promise<Camping> {
  const camping = await newModule();
  for (const path of camping.call("contentFiles", {}))
    camping.putFile(path, readFileSync(`games/camping/data/${path}`));
  camping.call("loadContent", {});
  return camping;
}
