// Holds the calls that need no GL to their types. The three pages' tests make the others.
import { expect, test } from "@playwright/test";
import { measured, readData } from "games/gardiens/tests/browser/native";
import { newWorkshop } from "games/gardiens/tests/browser/workshop_module";
import { eras } from "games/gardiens/web/module/types";
import { bytesOf } from "games/gardiens/web/workshop/module/workshop";
import { families } from "games/gardiens/web/workshop/textures/families";
import { expectShape } from "web/tests/shapes";

test("the picture calls answer in the shapes that their types promise", async () => {
  const workshop = await newWorkshop();
  const size = { width: 0, height: 0 };
  expectShape(workshop.call("describeScenes", {}), {
    ...size,
    burntAbove: 0,
    blockedBelow: 0,
    mostBurnt: 0,
    mostBlocked: 0,
  });
  expectShape(workshop.call("describeModels", {}), {
    models: [{ role: "hero", id: "", level: 0 }],
    gear: [""],
    redBelow: 0,
    warningBelow: 0,
  });
  expectShape(workshop.call("describeTextures", {}), {
    names: { pixel: [""], cartoon: [""], voxel: [""] },
    tileSide: 0,
    leastClumping: 0,
    mostSeams: 0,
    leastRoadGap: 0,
  });
  expectShape(workshop.call("studyRoad", { era: "voxel" }), { gap: 0, standsOut: true });
  const study = workshop.call("studyTexture", { era: "voxel", texture: "herbe" });
  expectShape(study, {
    sample: size,
    clumping: 0,
    seams: 0,
    aspects: 0,
    contrast: 0,
    colors: 0,
    meanLuma: 0,
    isGround: true,
    isStatic: true,
    showsSeams: true,
    repeats: true,
  });
  expect(workshop.bytes()).toHaveLength(4 * study.sample.width * study.sample.height);
  expect(() => workshop.call("collectPrint", {})).toThrow("no canvas");
});

test("every texture has a family, and measures as on the command line", async () => {
  const workshop = await newWorkshop();
  const named = families.flatMap(({ members }) => Object.keys(members));
  type Survey = { styles: { textures: { id: string; clumping: number }[] }[] };
  const { styles } = measured<Survey>("textures");
  for (const [index, era] of eras.entries()) {
    const textures = styles[index]?.textures ?? [];
    expect(workshop.call("describeTextures", {}).names[era]).toEqual(textures.map(({ id }) => id));
    for (const { id } of textures) expect(named).toContain(id);
    const road = textures.find(({ id }) => id === "chemin");
    expect(workshop.call("studyTexture", { era, texture: "chemin" }).clumping).toBeCloseTo(
      road?.clumping ?? 9,
      3,
    );
  }
});

test("a ground with one aspect repeats, and a recipe in error is refused", async () => {
  const workshop = await newWorkshop();
  const recipes = JSON.parse(readData("voxel/textures.json").toString());
  const studyWith = (changes: object) => {
    workshop.putFile("voxel/textures.json", bytesOf({ ...recipes, herbe: { ...recipes.herbe, ...changes } }));
    return workshop.call("studyTexture", { era: "voxel", texture: "herbe" });
  };
  expect(studyWith({ variantes: 1, tourner: false, miroir: false })).toMatchObject({
    aspects: 1,
    repeats: true,
  });
  expect(() => studyWith({ couches: [] })).toThrow("error");
  expect(studyWith({}).repeats).toBe(false);
});
