import { ConfirmRestart } from "games/gardiens/web/game/cards/confirm_restart";
import { MapLink } from "games/gardiens/web/game/cards/failures";
import { Face } from "games/gardiens/web/game/parts";
import { type Match, seedOf } from "games/gardiens/web/game/state/match";
import { usePlay } from "games/gardiens/web/game/state/play";
import { hasMet } from "games/gardiens/web/game/state/tutorial";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { hudTexts } from "games/gardiens/web/game/texts/hud";
import { heroId } from "games/gardiens/web/module/types";
import { Podium } from "games/gardiens/web/online/leaders";
import { SharingNote } from "games/gardiens/web/online/sharing_note";
import { GardiensOptions } from "games/gardiens/web/options/options_dialog";
import { linkLevelId } from "games/gardiens/web/store/own_level";
import { Icon } from "games/gardiens/web/theme/icon";
import { useState } from "preact/hooks";
import { isCompact } from "web/device";
import { inLanguage } from "web/language";
import type { Report } from "web/problems";
import { Dialog } from "web/ui/dialog";
import { ProblemList } from "web/ui/problem_list";
import "./cards.css";

/** "Monde 1 · Niveau 2" */
export function wordPlace({ place, arena, isOwnFile, isTakeOver, request }: Match): string {
  if (isTakeOver) return texts.takenOver;
  if (place) return texts.place(place.world, place.level);
  if (request.id === linkLevelId) return texts.sharedLevel;
  if (isOwnFile) return texts.ownLevel;
  return arena ? texts.arena : texts.extraLevel;
}

function Facts() {
  const { level } = usePlay().match;
  return (
    <ul class="facts">
      <li>
        <Icon name="flag" /> {level.waves === null ? texts.endless : texts.waves(level.waves)}
      </li>
      {level.waves !== null && (
        <li>
          <Icon name="sword" /> {texts[level.difficulty]}
        </li>
      )}
    </ul>
  );
}

/** A monster that the player has yet to meet shows only its shadow. */
function Side({ title, ids, isKnown }: { title: string; ids: string[]; isKnown(id: string): boolean }) {
  const { match } = usePlay();
  return (
    <section class="well side">
      <h3>{title}</h3>
      <ul>
        {ids.map((id) => (
          <li key={id} class={isKnown(id) ? "" : "unknown"}>
            <Face id={id} size={isCompact.value ? 48 : 62} scale={isCompact.value ? 1.5 : 2} />
            <span class="visually-hidden">{isKnown(id) ? match.nameOf(id) : "?"}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function StartCard({ report }: { report: Report }) {
  const play = usePlay();
  const { match } = play;
  const { level, isResumed, request } = match;
  const [detour, setDetour] = useState<"restart" | "options">();
  const comeBack = () => setDetour(undefined);
  if (detour === "restart") return <ConfirmRestart onCancel={comeBack} />;
  if (detour === "options") return <GardiensOptions place="game" onClose={comeBack} />;
  const team = [...level.guardians.map(({ id }) => id), ...(level.hasHero ? [heroId] : [])];
  return (
    <Dialog
      class="start-card"
      title={inLanguage(level.name)}
      actions={
        <>
          <MapLink short />
          <button
            type="button"
            class="button square"
            aria-label={hudTexts.options}
            title={hudTexts.options}
            onClick={() => setDetour("options")}
          >
            <Icon name="gear" />
          </button>
          {isResumed && !match.isTakeOver && (
            <button type="button" class="button" onClick={() => setDetour("restart")}>
              <Icon name="restart" />
              {texts.restart}
            </button>
          )}
          <button
            type="button"
            class="button primary main-action"
            autofocus
            onClick={() => play.show("playing")}
          >
            <Icon name="play" />
            {isResumed ? texts.resumeAt(match.wave.value) : texts.play}
          </button>
        </>
      }
    >
      <div class="card-heading">
        <p class="place">{wordPlace(match)}</p>
        <Facts />
      </div>
      <p class="story">{inLanguage(level.description)}</p>
      <div class="sides">
        <Side title={texts.guardians} ids={team} isKnown={() => true} />
        <Side title={texts.monsters} ids={level.monsters} isKnown={hasMet} />
      </div>
      {match.arena && <Podium arena={match.arena} />}
      <p class="goal">
        <Icon name="warning" /> {match.isTakeOver ? texts.unranked : texts.goal}
      </p>
      {match.reporter && <SharingNote />}
      {match.hasUnreadableSave && <p class="aside drawback">{texts.unreadableSave}</p>}
      {request.seed !== null && seedOf(request) === undefined && (
        <p class="aside drawback">{texts.badSeed}</p>
      )}
      {report.advice.length > 0 && (
        <details>
          <summary>{texts.advice(report.advice.length)}</summary>
          <ProblemList report={report} />
        </details>
      )}
    </Dialog>
  );
}
