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
import {
  Fitted,
  pathThrough,
  pictureOf,
  scale,
  ticksOver,
} from "games/gardiens/web/workshop/hearing/drawing";
import {
  captionOf,
  figureOf,
  type MeasureName,
  numeral,
  Remarks,
  remarksOn,
} from "games/gardiens/web/workshop/hearing/figures";
import { glossary } from "games/gardiens/web/workshop/hearing/glossary";
import { ListenButtons } from "games/gardiens/web/workshop/hearing/listen_button";
import type { PicturedEffect } from "games/gardiens/web/workshop/hearing/studies";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { View } from "games/gardiens/web/workshop/hearing/view";
import { inLanguage } from "web/language";

const shownMeasures: MeasureName[] = ["level", "peak", "harshness", "brightness"];
const frame = { left: 40, wave: 80, top: 84, bottom: 176, height: 194 };

interface PictureProps {
  heard: PicturedEffect | undefined;
  behind: PicturedEffect | undefined;
  /** All that share its scales. */
  others: (PicturedEffect | undefined)[];
  index: number;
  width: number;
}

function SoundPicture({ heard, behind, others, index, width }: PictureProps) {
  const clips = others.flatMap((effect) => effect?.eras ?? []);
  const seconds = Math.max(0.05, ...clips.map((clip) => clip.seconds));
  const peak = Math.max(1e-3, ...clips.flatMap(({ waveform }) => waveform));
  const x = scale([0, seconds], [frame.left, width]);
  const y = scale([-peak, peak], [frame.wave, 0]);
  const [lowest, highest] = heard?.hertz ?? [];
  const outlineOf = (effect: PicturedEffect | undefined) => {
    const { seconds: length = 0, waveform = [] } = effect?.eras[index] ?? {};
    const side = (sign: number) =>
      waveform.map((value, column) => [x((length * column) / waveform.length), y(sign * value)] as const);
    return pathThrough([...side(1), ...side(-1).reverse()]);
  };
  return (
    <svg
      class="sound-chart"
      role="img"
      width={width}
      height={frame.height}
      aria-label={words.pictureOf(eraLabels[eras[index] ?? "pixel"])}
    >
      <rect class="night" x={frame.left} width={width - frame.left} height={frame.wave} />
      <rect
        class="night"
        x={frame.left}
        y={frame.top}
        width={width - frame.left}
        height={frame.bottom - frame.top}
      />
      {behind !== heard && <path class="ghost" d={outlineOf(behind)} />}
      <path class="wave" data-era={eras[index]} d={outlineOf(heard)} />
      {behind !== heard && <path class="ghost-line" d={outlineOf(behind)} />}
      {heard && lowest && highest && (
        <>
          <image
            href={heard.spectrograms[index]}
            preserveAspectRatio="none"
            x={frame.left}
            y={frame.top}
            width={x(heard.eras[index]?.seconds ?? 0) - frame.left}
            height={frame.bottom - frame.top}
          />
          <text class="end small" x={frame.left - 3} y={10}>
            {numeral(20 * Math.log10(peak), 0)} dB
          </text>
          {[100, 1000, 10000].map((hertz) => (
            <text
              key={hertz}
              class="end small"
              x={frame.left - 3}
              y={4 + scale([Math.log(lowest), Math.log(highest)], [frame.bottom, frame.top])(Math.log(hertz))}
            >
              {hertz < 1000 ? `${hertz} Hz` : `${hertz / 1000} kHz`}
            </text>
          ))}
          {ticksOver([0, seconds * 0.92], width / 60).map((tick) => (
            <text key={tick} class="middle small" x={x(tick)} y={frame.height - 4}>
              {numeral(tick, 2)} s
            </text>
          ))}
        </>
      )}
    </svg>
  );
}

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
