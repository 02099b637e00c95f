// Thirty seconds of a game: its summary, its charts and its effects.
import { eras } from "games/gardiens/web/module/types";
import { eraLabels } from "games/gardiens/web/sound/room/texts";
import { Switch } from "games/gardiens/web/workshop/frame/inputs";
import { Measures } from "games/gardiens/web/workshop/frame/measures";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import type { Version } from "games/gardiens/web/workshop/frame/workbook";
import { linkTo, type SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { Fitted, pictureOf } from "games/gardiens/web/workshop/hearing/drawing";
import {
  captionOf,
  figureOf,
  type MeasureName,
  Remarks,
  remarksOn,
} from "games/gardiens/web/workshop/hearing/figures";
import { ListenButtons } from "games/gardiens/web/workshop/hearing/listen_button";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import { ReadableTimeCharts, TimeCharts } from "games/gardiens/web/workshop/hearing/time_charts";
import type { View } from "games/gardiens/web/workshop/hearing/view";
import type { HeardSituation, SituationId } from "games/gardiens/web/workshop/module/hearing/calls";

export const situationMeasures: MeasureName[] = ["peak", "covered", "level", "loudness", "played"];

function PlayTable({
  desk,
  heard,
  behind,
}: {
  desk: SoundDesk;
  heard: HeardSituation;
  behind: HeardSituation | undefined;
}) {
  const rows = Object.entries(heard.byEffect).sort(([, one], [, other]) => other.played - one.played);
  return (
    <table class="play-table" aria-label={words.effects}>
      <thead>
        <tr>
          {[words.effect, words.played, words.refused].map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([id, count]) => (
          <tr key={id}>
            <th scope="row">
              <a href={linkTo({ kind: "effect", id })}>{desk.nameOfEffect(id)}</a>
            </th>
            {(["played", "refused"] as const).map((key) => {
              const before = behind?.byEffect[id]?.[key] ?? count[key];
              return (
                <td key={key}>
                  {count[key]}{" "}
                  {before !== count[key] && <small class="aside">{`${texts.before} ${before}`}</small>}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function situationView(desk: SoundDesk, situation: SituationId): View {
  const { notebook, studies, loudspeaker } = desk;
  const era = desk.eraOf(situation);
  const title = words[`situation-${situation}`];
  const heardIn = (version?: Version) => version && notebook.read(studies.situation(version, era, situation));
  const [shown, stored] = desk.versions.value;
  const [heard, behind] = [heardIn(shown), heardIn(stored)];
  const isBusy = !notebook.isDone(studies.situation(shown, era, situation));
  return {
    title,
    help: words.situationHelp,
    actions: (
      <>
        <Switch
          name={words.era}
          value={era}
          options={eras.map((id) => [id, eraLabels[id]] as const)}
          onChoose={(chosen) => {
            desk.chosenEra.value = chosen;
            loudspeaker.stop();
          }}
        />
        {heard && (
          <ListenButtons
            desk={desk}
            what={title}
            isPlaying={(version) => loudspeaker.isPlaying({ version, era, situation })}
            onListen={(version) => loudspeaker.toggle({ version, era, situation })}
          />
        )}
      </>
    ),
    content: heard ? (
      <>
        <div class="panel">
          <Fitted>{(width) => <ReadableTimeCharts {...{ heard, behind, width }} />}</Fitted>
        </div>
        <Measures
          isBusy={isBusy}
          measures={situationMeasures.map((name) => figureOf(name, heard.measures, behind?.measures))}
        />
        <Remarks isBusy={isBusy} remarks={remarksOn(eraLabels[era], heard.measures)} />
        <PlayTable {...{ desk, heard, behind }} />
      </>
    ) : (
      isBusy && <p class="panel aside awaited">{texts.working}…</p>
    ),
    cells: async (version, other) => {
      const own = heardIn(version);
      if (!own) return [];
      const picture = await pictureOf(<TimeCharts heard={own} behind={heardIn(other)} width={720} />);
      return [{ picture, caption: [eraLabels[era], ...captionOf(situationMeasures, own.measures)] }];
    },
  };
}
