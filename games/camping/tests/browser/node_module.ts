// Camping's module as built, in Node.

import { readFileSync } from "node:fs";
import { Camping } from "games/camping/web/module/camping";
import { startBuiltModule } from "web/build/built_module";

export async function newModule(): Promise<Camping> {
  return new Camping(await startBuiltModule("camping"));
}

/** With the built-in cards loaded. */
export async function readyModule(): Promise<Camping> {
  const camping = await newModule();
  for (const path of camping.call("contentFiles", {}))
    camping.putFile(path, readFileSync(`games/camping/data/${path}`));
  camping.call("loadContent", {});
  return camping;
}
