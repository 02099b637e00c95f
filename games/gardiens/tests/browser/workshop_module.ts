// The workshop module in Node, with the game's data loaded.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readData } from "games/gardiens/tests/browser/native";
import { contentFiles } from "games/gardiens/web/module/gardiens";
import { Workshop } from "games/gardiens/web/workshop/module/workshop";

export async function newWorkshop(): Promise<Workshop> {
  const glue: typeof import("wasm/workshop.js") = await import(
    pathToFileURL("build/wasm/modules/workshop.js").href
  );
  const workshop = new Workshop(
    await glue.default({ wasmBinary: readFileSync("build/wasm/modules/workshop.wasm") }),
  );
  for (const path of contentFiles) workshop.putFile(path, readData(path));
  workshop.call("loadContent", {});
  return workshop;
}
