// Every effect on one chart.
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import { BandChart } from "games/gardiens/web/workshop/hearing/band_chart";
import { linkTo, type SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { Fitted, pictureOf, type Span } from "games/gardiens/web/workshop/hearing/drawing";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { View } from "games/gardiens/web/workshop/hearing/view";
import { inLanguage } from "web/language";

export const levelSpan: Span = [-15, 10];

export function cloudView(desk: SoundDesk): View {
  const effects = [...desk.catalogue.effects].sort((one, other) => one.family - other.family);
  const levelsOf = (id: string, version?: Version) =>
    version ? desk.measuresOf(version, desk.studies.effect(version, id)).map(({ level }) => level) : [];
  const rowsOf = (version: Version, behind?: Version) =>
    effects.map(({ id, name, family }, index) => ({
      label: inLanguage(name),
      href: linkTo({ kind: "effect", id }),
      isFirst: family !== effects[index - 1]?.family,
      now: levelsOf(id, version),
      before: levelsOf(id, behind),
    }));
  const chart = { axis: words.levelAxis, span: levelSpan, rowHeight: 22 };
  const [shown, stored] = desk.versions.value;
  const rows = rowsOf(shown, stored);
  const rowHeight = matchMedia("(pointer: fine)").matches ? chart.rowHeight : 44;
  return {
    title: words.cloudTitle,
    help: words.cloudHelp,
    content: (
      <div class="panel cloud">
        <Fitted>{(width) => <BandChart {...chart} {...{ rows, rowHeight, width }} />}</Fitted>
      </div>
    ),
    cells: async (version, behind) => [
      {
        picture: await pictureOf(<BandChart {...chart} rows={rowsOf(version, behind)} width={720} />),
        caption: [],
      },
    ],
  };
}
