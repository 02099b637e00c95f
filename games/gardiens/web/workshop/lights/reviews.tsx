// The sheet of the four ambiances, and the tour of every level in every style.
import { type Ambiance, ambiances, type Era, eras, type Level } from "games/gardiens/web/module/types";
import type { Sheet } from "games/gardiens/web/workshop/frame/contact_sheet";
import type { Run } from "games/gardiens/web/workshop/frame/latest";
import { type Measure, StandingMark } from "games/gardiens/web/workshop/frame/measures";
import type { Findings, Review } from "games/gardiens/web/workshop/frame/reviews";
import { texts as frameTexts } from "games/gardiens/web/workshop/frame/texts";
import { exposureMeasures } from "games/gardiens/web/workshop/lights/light_meter";
import { texts } from "games/gardiens/web/workshop/lights/texts";
import { captionOf } from "games/gardiens/web/workshop/scene/figures";
import { resized } from "games/gardiens/web/workshop/scene/pictures";
import type { Scene } from "games/gardiens/web/workshop/scene/scene";
import { levelName } from "games/gardiens/web/workshop/scene/scene_view";
import { sceneTexts } from "games/gardiens/web/workshop/scene/texts";

interface Row {
  level: Level;
  era: Era;
  ambiance: Ambiance;
  measures: Measure[];
}

type Plate = Row & { picture: HTMLCanvasElement };

const isFaulty = ({ measures }: Row) => measures.some(({ standing }) => standing === "bad");

async function platesOf(scene: Scene, level: Level, era: Era, run: Run<Findings>): Promise<Plate[]> {
  scene.stage({ ...scene.staging.value, level: level.id, era });
  const plates: Plate[] = [];
  for (const ambiance of ambiances) {
    if (run.isStale()) break;
    scene.shoot({ cast: "moment", ambiance }, [{}, { zebras: true }]);
    const measures = exposureMeasures(await scene.collectExposure(), scene.facts);
    plates.push({ level, era, ambiance, measures, picture: await scene.collectPrint() });
  }
  return plates;
}

/** What is to mend comes first. */
function TourTable({ rows }: { rows: Row[] }) {
  const faults = rows.filter(isFaulty);
  const headings = [sceneTexts.level, sceneTexts.style, sceneTexts.ambiance];
  return (
    <table>
      <caption>{texts.tally(rows.length, faults.length)}</caption>
      <thead>
        <tr>
          {[...headings, ...(rows[0]?.measures ?? []).map(({ name }) => name)].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...faults, ...rows.filter((row) => !isFaulty(row))].map(({ level, era, ambiance, measures }) => (
          <tr key={`${level.id} ${era} ${ambiance}`}>
            <th>{levelName(level)}</th>
            <td>{sceneTexts[era]}</td>
            <td>{sceneTexts[ambiance]}</td>
            {measures.map(({ id, value, standing }) => (
              <td key={id}>
                {value} {standing === "bad" && <StandingMark standing={standing} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

async function sheetOfAmbiances(scene: Scene, run: Run<Findings>): Promise<Findings | undefined> {
  const { level: id, era } = scene.staging.value;
  const level = scene.subject.levels.find((known) => known.id === id);
  if (!level) return undefined;
  const cells = (await platesOf(scene, level, era, run)).map(({ picture, ambiance, measures }) => ({
    picture,
    caption: [sceneTexts[ambiance], captionOf(measures)],
  }));
  const title = `${levelName(level)} · ${sceneTexts[era]}`;
  return { sheets: [{ fileName: `atelier-${id}-${era}`, title, columns: 2, cells }] };
}

async function fullTour(scene: Scene, run: Run<Findings>): Promise<undefined> {
  const { levels } = scene.subject;
  const rows: Row[] = [];
  const sheets: Sheet[] = [];
  for (const level of levels) {
    const cells = [];
    for (const era of eras) {
      if (run.isStale()) return;
      for (const { picture, ...row } of await platesOf(scene, level, era, run)) {
        const { ambiance, measures } = row;
        const captions = [measures.slice(0, 2), measures.slice(2)].map(captionOf);
        rows.push(row);
        cells.push({
          picture: resized(picture, { width: picture.width / 2, height: picture.height / 2 }),
          caption: [`${sceneTexts[era]} · ${sceneTexts[ambiance]}`, ...captions],
        });
      }
      if (era === eras.at(-1))
        sheets.push({
          fileName: `atelier-${level.id}`,
          title: levelName(level),
          columns: ambiances.length,
          cells,
        });
      run.report(rows.length / (levels.length * eras.length * ambiances.length));
      run.show({ table: <TourTable rows={[...rows]} />, sheets: [...sheets] });
    }
  }
}

export function lightReviews(scene: Scene): Review[] {
  return [
    { name: texts.sheet, work: (run) => scene.hold(() => sheetOfAmbiances(scene, run)) },
    { name: frameTexts.tour, work: (run) => scene.hold(() => fullTour(scene, run)) },
  ];
}
