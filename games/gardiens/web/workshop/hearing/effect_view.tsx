// One effect, in the three eras side by side.

import { eras } from "games/gardiens/web/module/types";
import { eraLabels } from "games/gardiens/web/sound/room/texts";
import { nameIn } from "games/gardiens/web/workshop/frame/glossary";
import { Check } from "games/gardiens/web/workshop/frame/inputs";
import { Measures } from "games/gardiens/web/workshop/frame/measures";
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import { BandChart } from "games/gardiens/web/workshop/hearing/band_chart";
import { levelSpan } from "games/gardiens/web/workshop/hearing/cloud_view";
import type { SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { Fitted, pictureOf } from "games/gardiens/web/workshop/hearing/drawing";
import {
  captionOf,
  figureOf,
  type MeasureName,
  Remarks,
  remarksOn,
} from "games/gardiens/web/workshop/hearing/figures";
import { glossary } from "games/gardiens/web/workshop/hearing/glossary";
import { ListenButtons } from "games/gardiens/web/workshop/hearing/listen_button";
import { SoundPicture } from "games/gardiens/web/workshop/hearing/sound_picture";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { View } from "games/gardiens/web/workshop/hearing/view";
import { inLanguage } from "web/language";

const shownMeasures: MeasureName[] = ["level", "peak", "harshness", "brightness"];

export function effectView(desk: SoundDesk, id: string): View {
  const { notebook, studies, loudspeaker } = desk;
  const heardIn = (version?: Version) => version && notebook.read(studies.pictures(version, id));
  const measuresIn = (version?: Version) =>
    version ? desk.measuresOf(version, studies.pictures(version, id)) : [];
  const picture = (
    index: number,
    width: number,
    version: Version,
    behind: Version | undefined,
    scaled: Version[],
  ) => (
    <SoundPicture
      {...{ index, width }}
      heard={heardIn(version)}
      behind={heardIn(behind)}
      others={scaled.map(heardIn)}
    />
  );
  const versions = desk.versions.value;
  const [shown, stored] = versions;
  const [now, before] = [measuresIn(shown), measuresIn(stored)];
  const isBusy = !desk.needs([shown]).every((study) => notebook.isDone(study));
  const role = heardIn(shown)?.role;
  const row = {
    label: role ? nameIn(glossary, role) : "",
    now: now.map(({ level }) => level),
    before: before.map(({ level }) => level),
  };
  const setAmidMusic = (isOn: boolean) => {
    loudspeaker.isAmidMusic.value = isOn;
    loudspeaker.stop();
  };

  return {
    title: desk.nameOfEffect(id),
    help: inLanguage(desk.catalogue.effects.find((effect) => effect.id === id)?.description ?? ""),
    actions: (
      <Check checked={loudspeaker.isAmidMusic.value} onChange={setAmidMusic}>
        {words.amidMusic}
      </Check>
    ),
    content: (
      <>
        <div class="three-eras">
          {eras.map((era, index) => (
            <section key={era} class="panel" aria-label={eraLabels[era]}>
              <header>
                <h3 data-era={era}>{eraLabels[era]}</h3>
                <ListenButtons
                  desk={desk}
                  what={eraLabels[era]}
                  onListen={(version) => loudspeaker.playEffect(version, era, id)}
                />
              </header>
              <Fitted>{(width) => picture(index, width, shown, stored, versions)}</Fitted>
              <Measures
                isBusy={isBusy}
                measures={shownMeasures.map((name) => figureOf(name, now[index], before[index]))}
              />
            </section>
          ))}
        </div>
        <div class="side-by-side">
          <div class="panel">
            <Fitted>
              {(width) => (
                <BandChart
                  rows={[row]}
                  axis={words.levelAxis}
                  span={levelSpan}
                  rowHeight={36}
                  width={width}
                />
              )}
            </Fitted>
          </div>
          <Remarks
            isBusy={isBusy}
            remarks={eras.flatMap((era, index) => remarksOn(eraLabels[era], now[index]))}
          />
        </div>
      </>
    ),
    cells: (version, behind) =>
      Promise.all(
        eras.map(async (era, index) => ({
          picture: await pictureOf(picture(index, 360, version, behind, ["before", "after"])),
          caption: [eraLabels[era], ...captionOf(shownMeasures, measuresIn(version)[index])],
        })),
      ),
  };
}
