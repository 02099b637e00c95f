// Holds the calls of the editor's plan to their types.
import { expect, test } from "@playwright/test";
import { meadow } from "games/gardiens/tests/browser/levels";
import { newWorkshop } from "games/gardiens/tests/browser/workshop_module";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import { expectShape } from "web/tests/shapes";

test("a level is surveyed, errors and all, and its castle goes where no advice is left", async () => {
  const workshop = await newWorkshop();
  const survey = (level: unknown) => workshop.call("surveyLevel", {}, bytesOf(level));
  const sound = survey(meadow);
  expectShape(sound, { pathHalfWidth: 0, pedestalRadius: 0, castleRadius: 0, ranges: [0], threats: [0] });
  expect(sound.threats[0]).toBeCloseTo(3 * (sound.threats[3] ?? 0));
  expect(survey({ ...meadow, chemin: [], or: "beaucoup" })).toEqual(sound);
  expect(survey({ ...meadow, gardiens: { braise: 1, pepite: 1 } }).ranges).toEqual(sound.ranges.slice(0, 1));
  expect(survey("no level").threats).toEqual([]);

  const chemin = [...meadow.chemin, { x: 18, y: 11 }];
  const chateau = workshop.call("placeCastle", { path: chemin });
  expectShape(chateau, { x: 0, y: 0 });
  expect(workshop.call("check", { name: "level" }, bytesOf({ ...meadow, chemin, chateau }))).toMatchObject({
    errors: [],
    advice: [],
  });
  expect(workshop.call("placeCastle", { path: [] })).toBeNull();
});
