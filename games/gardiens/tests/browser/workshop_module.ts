// The workshop module in Node, with the game's data loaded.

import { readData } from "games/gardiens/tests/browser/native";
import { contentFiles } from "games/gardiens/web/module/gardiens";
import { Workshop } from "games/gardiens/web/workshop/module/workshop";
import { startBuiltModule } from "web/build/built_module";

export async function newWorkshop(): Promise<Workshop> {
  const workshop = new Workshop(await startBuiltModule("workshop"));
  for (const path of contentFiles) workshop.putFile(path, readData(path));
  workshop.call("loadContent", {});
  return workshop;
}
