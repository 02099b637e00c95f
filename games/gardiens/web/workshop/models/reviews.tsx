// The tour of a whole style, and the chosen model before and after.
import { ambiances } from "games/gardiens/web/module/types";
import type { SheetCell } from "games/gardiens/web/workshop/frame/contact_sheet";
import { breathe, type Run } from "games/gardiens/web/workshop/frame/latest";
import { StandingMark } from "games/gardiens/web/workshop/frame/measures";
import type { Findings, Review } from "games/gardiens/web/workshop/frame/reviews";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { versions } from "games/gardiens/web/workshop/frame/workbook";
import { isOf, type Readings, type Sighting } from "games/gardiens/web/workshop/models/readings";
import { texts } from "games/gardiens/web/workshop/models/texts";
import type { Model } from "games/gardiens/web/workshop/module/pictures/calls";
import { captionOf, fixed, marks } from "games/gardiens/web/workshop/scene/figures";
import { resized } from "games/gardiens/web/workshop/scene/pictures";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";

/** Through the day. */
function rowOf(model: Model, sightings: Sighting[]): Sighting[] {
  return ambiances.flatMap((ambiance) =>
    sightings.filter((one) => isOf(model, one) && one.ambiance === ambiance),
  );
}

function gapsOf({ usual, redGreen, blueYellow }: Sighting): string {
  return [usual, redGreen, blueYellow].map(({ deltaE }) => fixed(deltaE, 0)).join(" / ");
}

function TourTable({ readings, sightings }: { readings: Readings; sightings: Sighting[] }) {
  const count = (standing: string) => sightings.filter(({ worst }) => worst.standing === standing).length;
  const headings = [texts.model, ...ambiances.map((id) => sceneTexts[id]), texts.height, texts.lookalike];
  const line = (model: Model) => {
    const row = rowOf(model, sightings);
    const shown = row.find(({ ambiance }) => ambiance === readings.scene.subject.ambiance.value);
    return (
      <tr key={`${model.id} ${model.level}`}>
        <th>{readings.nameOf(model)}</th>
        {row.map((one) => (
          <td key={one.ambiance}>
            {gapsOf(one)} {one.worst.standing !== "good" && <StandingMark standing={one.worst.standing} />}
          </td>
        ))}
        <td>{`${shown?.heightPixels} px`}</td>
        <td>{shown && readings.lookalikeOf(shown)}</td>
      </tr>
    );
  };
  return (
    <table>
      <caption>{texts.tally(sightings.length, count("bad"), count("warning"))}</caption>
      <thead>
        <tr>
          {headings.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>{readings.facts.models.map(line)}</tbody>
    </table>
  );
}

async function tourOfStyle(readings: Readings, run: Run<Findings>): Promise<Findings> {
  const staging = readings.scene.staging.value;
  const sightings = await readings.tour(staging, { model: null, ambiance: null }, run);
  const cells = readings.facts.models
    .flatMap((model) => rowOf(model, sightings))
    .map((one) => ({
      picture: resized(one.portrait, { width: 132, height: 132 }),
      caption: [readings.nameOf(one), sceneTexts[one.ambiance], gapsOf(one) + marks[one.worst.standing]],
    }));
  await breathe(); // Or the sheet would be drawn in this same task.
  const { era, level } = staging;
  const title = `${frameTexts.modeles} · ${sceneTexts[era]} · ${level}`;
  return {
    table: <TourTable {...{ readings, sightings }} />,
    sheets: [{ fileName: `modeles-tour-${era}-${level}`, title, columns: 2 * ambiances.length, cells }],
  };
}

async function beforeAndAfter(readings: Readings, run: Run<Findings>): Promise<Findings | undefined> {
  const { scene, book, star, facts } = readings;
  const model = facts.models[star.value];
  if (!model) return undefined;
  const cells: SheetCell[] = [];
  for (const [turn, version] of versions.entries()) {
    const half = { ...run, report: (progress: number) => run.report((turn + progress) / 2) };
    const staging = scene.stagingOf(book[version].value);
    for (const one of rowOf(
      model,
      await readings.tour(staging, { model: star.value, ambiance: null }, half),
    )) {
      const measures = readings.measuresOf(one).map((measure) => captionOf([measure]));
      cells.push({
        picture: resized(one.portrait, { width: 256, height: 256 }),
        caption: [`${frameTexts[version]} · ${sceneTexts[one.ambiance]}`, ...measures],
      });
    }
  }
  const era = scene.subject.era.value;
  const fileName = `modeles-avant-apres-${era}-${model.id}-${model.level}`;
  const title = `${readings.nameOf(model)} · ${sceneTexts[era]}`;
  return { sheets: [{ fileName, title, columns: ambiances.length, cells }] };
}

export function modelReviews(readings: Readings): Review[] {
  return [
    { name: texts.tour, work: (run) => tourOfStyle(readings, run) },
    { name: sceneTexts.beforeAndAfter, work: (run) => beforeAndAfter(readings, run) },
  ];
}
