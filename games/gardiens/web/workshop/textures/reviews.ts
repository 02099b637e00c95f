// The sheet of a style's textures, the test bench, and the level before and after.
import { type Ambiance, ambiances } from "games/gardiens/web/module/types";
import type { SheetCell } from "games/gardiens/web/workshop/frame/contact_sheet";
import type { Run } from "games/gardiens/web/workshop/frame/latest";
import type { Findings, Review } from "games/gardiens/web/workshop/frame/reviews";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { type Version, versions } from "games/gardiens/web/workshop/frame/workbook";
import type { View } from "games/gardiens/web/workshop/module/pictures/calls";
import { captionOf } from "games/gardiens/web/workshop/scene/figures";
import { resized } from "games/gardiens/web/workshop/scene/pictures";
import type { Scene } from "games/gardiens/web/workshop/scene/scene";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";
import { textureName } from "games/gardiens/web/workshop/textures/families";
import { grainMeasures, type Studies } from "games/gardiens/web/workshop/textures/studies";
import { texts } from "games/gardiens/web/workshop/textures/texts";
import { inLanguage } from "web/language";

const swatchSize = { width: 128, height: 128 };

async function sheetOfTextures(
  scene: Scene,
  studies: Studies,
  run: Run<Findings>,
): Promise<Findings | undefined> {
  const era = scene.subject.era.value;
  const ids = studies.facts.names[era];
  const cells: SheetCell[] = [];
  for (const [index, id] of ids.entries()) {
    if (run.isStale()) return undefined;
    const before = await studies.upToDate("before", era, id);
    const after = await studies.upToDate("after", era, id);
    const measures = grainMeasures(after, studies.facts).map((measure) => captionOf([measure]));
    cells.push(
      {
        picture: resized(before.close, swatchSize),
        caption: [inLanguage(textureName(id)), frameTexts.before],
      },
      { picture: resized(after.close, swatchSize), caption: [frameTexts.after, ...measures.slice(0, 2)] },
      { picture: resized(after.wide, swatchSize), caption: measures.slice(2) },
    );
    run.report(index / ids.length);
  }
  const title = `${texts.sheet} · ${sceneTexts[era]}`;
  return { sheets: [{ fileName: `textures-planche-${era}`, title, columns: 9, cells }] };
}

interface Take {
  version: Version;
  view: View;
  ambiance: Ambiance;
}

/** `plan` lists the pictures row by row. A view's pictures follow one another, since its land is built once. */
function sheetOfViews(
  scene: Scene,
  studies: Studies,
  sheet: {
    name: string;
    file: string;
    columns: number;
    plan(view: View): Take[];
    caption(take: Take): string;
  },
): Review {
  const work = async (run: Run<Findings>) => {
    const { level, era } = scene.staging.value;
    scene.stage(scene.staging.value);
    const takes = scene.workshop.call("sceneViews", {}).flatMap(({ id }) => sheet.plan(id));
    const size = { width: scene.facts.width / sheet.columns, height: scene.facts.height / sheet.columns };
    const cells: SheetCell[] = [];
    for (const take of takes) {
      if (run.isStale()) return undefined;
      scene.stage(scene.stagingOf(studies.book[take.version].value));
      scene.shoot(take);
      cells.push({
        picture: resized(await scene.collectPrint(), size),
        caption: [`${texts[take.view]} · ${sheet.caption(take)}`],
      });
      run.report(cells.length / takes.length);
    }
    const title = `${sheet.name} · ${sceneTexts[era]} · ${level}`;
    return { sheets: [{ fileName: `${sheet.file}-${era}-${level}`, title, columns: sheet.columns, cells }] };
  };
  return { name: sheet.name, work: (run) => scene.hold(() => work(run)) };
}

export function textureReviews(scene: Scene, studies: Studies): Review[] {
  return [
    { name: texts.sheet, work: (run) => sheetOfTextures(scene, studies, run) },
    sheetOfViews(scene, studies, {
      name: texts.testBench,
      file: "textures-banc",
      columns: ambiances.length,
      plan: (view) =>
        ambiances.map((ambiance) => ({ version: studies.book.shownVersion.value, view, ambiance })),
      caption: ({ ambiance }) => sceneTexts[ambiance],
    }),
    sheetOfViews(scene, studies, {
      name: sceneTexts.beforeAndAfter,
      file: "textures-avant-apres",
      columns: versions.length,
      plan: (view) => versions.map((version) => ({ version, view, ambiance: scene.subject.ambiance.value })),
      caption: ({ version }) => frameTexts[version],
    }),
  ];
}
