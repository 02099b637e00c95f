// The sheets of what is shown, and the tour of everything.
import { situations } from "games/gardiens/web/module/sound_types";
import { eras } from "games/gardiens/web/module/types";
import { eraLabels } from "games/gardiens/web/sound/room/texts";
import { nameIn } from "games/gardiens/web/workshop/frame/glossary";
import type { Run } from "games/gardiens/web/workshop/frame/latest";
import type { Findings, Review } from "games/gardiens/web/workshop/frame/reviews";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import { linkTo, type SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { Figure, type Remark, remarksOn } from "games/gardiens/web/workshop/hearing/figures";
import { glossary } from "games/gardiens/web/workshop/hearing/glossary";
import type { Study } from "games/gardiens/web/workshop/hearing/notebook";
import { situationMeasures } from "games/gardiens/web/workshop/hearing/situation_view";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { View } from "games/gardiens/web/workshop/hearing/view";
import type { ComponentChild } from "preact";

const bothVersions: Version[] = ["after", "before"];
const lookMilliseconds = 50;

/** The desk measures them anyway. False once the review is closed. */
async function waitFor(desk: SoundDesk, studies: Study<unknown>[], run: Run<Findings>): Promise<boolean> {
  while (!run.isStale()) {
    const done = studies.filter((study) => desk.notebook.isDone(study));
    const failure = done.map((study) => desk.notebook.failureOf(study)).find(Boolean);
    if (failure) throw failure;
    if (done.length === studies.length) return true;
    run.report(done.length / studies.length);
    await new Promise((resume) => setTimeout(resume, lookMilliseconds));
  }
  return false;
}

interface TourRow {
  name: string;
  cells: ComponentChild[];
  remarks: Remark[];
}

function TourTable({ headings, rows }: { headings: string[]; rows: TourRow[] }) {
  return (
    <table class="tour-table" aria-label={headings[0]}>
      <thead>
        <tr>
          {[...headings, words.worthALook].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells, remarks }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
            <td class="aside">{[...new Set(remarks.map(({ text }) => text))].join("\n")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It fills as the results come. */
function Tour({ desk }: { desk: SoundDesk }) {
  const { notebook, studies } = desk;
  const effects = desk.catalogue.effects.map(({ id }): TourRow => {
    const [now = [], before = []] = bothVersions.map((version) =>
      desk.measuresOf(version, studies.effect(version, id)),
    );
    const role = notebook.read(studies.effect("after", id))?.role;
    return {
      name: desk.nameOfEffect(id),
      cells: [
        role && nameIn(glossary, role),
        ...eras.map((era, index) => (
          <Figure key={era} name="level" now={now[index]} before={before[index]} />
        )),
        <Figure key="spread" name="spread" now={now[0]} before={before[0]} />,
      ],
      remarks: eras.flatMap((era, index) => remarksOn(eraLabels[era], now[index])),
    };
  });
  const played = situations.map((id): TourRow => {
    const era = desk.ownEras[id];
    const [now, before] = bothVersions.map(
      (version) => notebook.read(studies.situation(version, era, id))?.measures,
    );
    return {
      name: words[`situation-${id}`],
      cells: [
        eraLabels[era],
        ...situationMeasures.map((name) => <Figure key={name} {...{ name, now, before }} />),
      ],
      remarks: remarksOn("", now),
    };
  });
  return (
    <>
      <TourTable
        headings={[words.situations, words.era, ...situationMeasures.map((name) => words[name])]}
        rows={played}
      />
      <TourTable
        headings={[words.effects, words.role, ...Object.values(eraLabels), words.spread]}
        rows={effects}
      />
    </>
  );
}

export function reviewsOf(desk: SoundDesk, viewOf: () => View): Review[] {
  const fileName = () => `son${linkTo(desk.subject.value).replace(/\W+/g, "-")}`;
  const sheet: Review["work"] = async (run) => {
    const versions = desk.versions.value;
    if (!(await waitFor(desk, desk.needs(versions), run))) return;
    const view = viewOf();
    const cells = await view.cells(versions[0], versions[1]);
    return { sheets: [{ fileName: fileName(), title: view.title, columns: cells.length, cells }] };
  };
  const comparison: Review["work"] = async (run) => {
    if (!(await waitFor(desk, desk.needs(bothVersions), run))) return;
    const view = viewOf();
    const cellsOf = async (version: Version) =>
      (await view.cells(version)).map((cell) => ({
        ...cell,
        caption: [[texts[version], ...cell.caption.slice(0, 1)].join(" · "), ...cell.caption.slice(1)],
      }));
    const before = await cellsOf("before");
    const cells = [...before, ...(await cellsOf("after"))];
    const columns = Math.max(2, before.length);
    return { sheets: [{ fileName: `${fileName()}-avant-apres`, title: view.title, columns, cells }] };
  };
  const tour: Review["work"] = async (run) => {
    run.show({ table: <Tour desk={desk} /> });
    await waitFor(desk, desk.everything(), run);
    return undefined;
  };
  return [
    { name: texts.sheet, work: sheet },
    { name: words.comparison, work: comparison },
    { name: texts.tour, work: tour },
  ];
}
