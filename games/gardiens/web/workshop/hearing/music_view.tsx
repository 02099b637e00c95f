// The loudness of the three orchestras at each moment of a game.
import type { Mood } from "games/gardiens/web/module/sound_types";
import { type Era, eras } from "games/gardiens/web/module/types";
import { eraLabels, roomTexts } from "games/gardiens/web/sound/room/texts";
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import { BandChart } from "games/gardiens/web/workshop/hearing/band_chart";
import type { SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { Fitted, pictureOf } from "games/gardiens/web/workshop/hearing/drawing";
import { Figure, Remarks, remarksOn } from "games/gardiens/web/workshop/hearing/figures";
import { ListenButtons } from "games/gardiens/web/workshop/hearing/listen_button";
import { moods } from "games/gardiens/web/workshop/hearing/studies";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import type { View } from "games/gardiens/web/workshop/hearing/view";

export function musicView(desk: SoundDesk): View {
  const { notebook, studies, loudspeaker } = desk;
  const measuresOf = (era: Era, mood: Mood, version?: Version) =>
    version && notebook.read(studies.music(version, era, mood));
  const nameOf = (era: Era, mood: Mood) => `${eraLabels[era]}, ${roomTexts[mood]}`;
  const chart = (width: number, version: Version, behind?: Version) => {
    const rows = moods.map((mood) => ({
      label: roomTexts[mood],
      now: eras.map((era) => measuresOf(era, mood, version)?.loudness),
      before: eras.map((era) => measuresOf(era, mood, behind)?.loudness),
    }));
    return <BandChart {...{ rows, width }} axis={words.loudnessAxis} span={[-24, -15]} rowHeight={34} />;
  };
  const [shown, stored] = desk.versions.value;
  const cell = (era: Era, mood: Mood) => (
    <td key={era} data-music={`${era} ${mood}`} aria-busy={!notebook.isDone(studies.music(shown, era, mood))}>
      <div>
        <Figure name="loudness" now={measuresOf(era, mood, shown)} before={measuresOf(era, mood, stored)} />
        <ListenButtons
          desk={desk}
          what={nameOf(era, mood)}
          isPlaying={(version) => loudspeaker.isPlaying({ version, era, mood })}
          onListen={(version) => loudspeaker.toggle({ version, era, mood })}
        />
      </div>
    </td>
  );
  return {
    title: words.musicTitle,
    help: words.musicHelp,
    content: (
      <>
        <div class="panel">
          <Fitted>{(width) => chart(width, shown, stored)}</Fitted>
        </div>
        <div class="table-scroll">
          <table class="music-table">
            <thead>
              <tr>
                {[words.moment, ...Object.values(eraLabels)].map((name) => (
                  <th key={name}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {moods.map((mood) => (
                <tr key={mood}>
                  <th scope="row">{roomTexts[mood]}</th>
                  {eras.map((era) => cell(era, mood))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        <Remarks
          isBusy={!desk.needs([shown]).every((study) => notebook.isDone(study))}
          remarks={moods.flatMap((mood) =>
            eras.flatMap((era) => remarksOn(nameOf(era, mood), measuresOf(era, mood, shown))),
          )}
        />
      </>
    ),
    cells: async (version, behind) => [
      { picture: await pictureOf(chart(720, version, behind)), caption: [] },
    ],
  };
}
