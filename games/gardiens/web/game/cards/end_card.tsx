import { ArenaResult } from "games/gardiens/web/game/arena_result";
import { downloadRecording } from "games/gardiens/web/game/cards/game_menu";
import { NewEra } from "games/gardiens/web/game/cards/new_era";
import { wordPlace } from "games/gardiens/web/game/cards/start_card";
import { WayOut } from "games/gardiens/web/game/cards/way_out";
import { Face, Gauge } from "games/gardiens/web/game/parts";
import { usePlay } from "games/gardiens/web/game/state/play";
import { cardTexts as texts } from "games/gardiens/web/game/texts/cards";
import { causeTexts } from "games/gardiens/web/game/texts/monsters";
import type { Defeat, Outcome } from "games/gardiens/web/module/types";
import { heroId } from "games/gardiens/web/module/types";
import { watchAddress } from "games/gardiens/web/store/carried_recording";
import { levelAddress } from "games/gardiens/web/store/own_level";
import { Icon, type IconName } from "games/gardiens/web/theme/icon";
import { isCompact } from "web/device";
import { formatNumber, inLanguage } from "web/language";
import { Dialog } from "web/ui/dialog";

/** The most guardians that cheer on the victory card. */
const podiumSize = 7;

function Tally({ waves, kills, gold }: Outcome) {
  const figures: [IconName, string, number][] = [
    ["flag", texts.wavesHeld, waves],
    ["skull", texts.kills, kills],
    ["coin", texts.goldLeft, gold],
  ];
  return (
    <dl class="tally">
      {figures.map(([icon, name, value]) => (
        <div key={icon} class="well">
          <dt>{name}</dt>
          <dd class="display">
            <Icon name={icon} /> {formatNumber(value)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Victory() {
  const { match } = usePlay();
  const { place } = match;
  const team = match.pedestals.value
    .flatMap(({ guardian }) => guardian ?? [])
    .sort((a, b) => b.level - a.level);
  return (
    <>
      <div class="podium">
        {team.length === 0 && <Face id={heroId} size={72} />}
        {team.slice(0, podiumSize).map(({ id, level }, index) => (
          <Face key={index} id={id} level={level} size={72} />
        ))}
      </div>
      <p class={place?.endsWorld ? "verdict world-done" : "verdict"}>
        {place && <Icon name={place.endsWorld ? "trophy" : "star"} class="prize" />}{" "}
        {place?.endsWorld ? texts.worldDone(place.world) : texts.castleSafe}
        {place && !place.next && ` ${texts.campaignDone}`}
      </p>
      <NewEra />
    </>
  );
}

function Culprit({ monster, life, fullLife, cause }: Defeat) {
  const { match } = usePlay();
  return (
    <div class="culprit">
      <div class="well niche">
        <Face id={monster} size={isCompact.value ? 56 : 96} scale={isCompact.value ? 2 : 4} />
        <Gauge class="gauge-life" share={life / fullLife} label={texts.life} />
      </div>
      <div>
        <h3>{texts.breach(match.nameOf(monster), match.wave.value)}</h3>
        <p class="aside">{texts.lifeLeft(Math.ceil(life), Math.ceil(fullLife))}</p>
        <p>{causeTexts[cause]}</p>
      </div>
    </div>
  );
}

function Actions({ won }: { won: boolean }) {
  const play = usePlay();
  const { match } = play;
  const next = won && match.place?.next;
  const canRetry = !won && !match.arena;
  const replayLeads = !next && !canRetry;
  return (
    <>
      <WayOut short />
      <button
        type="button"
        class="button square"
        aria-label={texts.download}
        title={texts.download}
        onClick={() => downloadRecording(match)}
      >
        <Icon name="download" />
      </button>
      <a
        class="button"
        href={watchAddress(match.gardiens.call("recording", {}))}
        target="_blank"
        rel="noopener"
      >
        <Icon name="camera" />
        {isCompact.value ? texts.watchShort : texts.watch}
      </a>
      <button
        type="button"
        class={`button ${replayLeads ? "primary main-action" : ""}`}
        autofocus={replayLeads && !match.arena}
        onClick={() => play.restart()}
      >
        <Icon name="restart" />
        {canRetry ? texts.restart : texts.replay}
      </button>
      {canRetry && (
        <button type="button" class="button primary main-action" autofocus onClick={() => play.retryWave()}>
          <Icon name="undo" />
          {texts.retry(match.wave.value)}
        </button>
      )}
      {next && (
        <a class="button primary main-action" autofocus href={levelAddress(next)}>
          {texts.next}
          <Icon name="right" />
        </a>
      )}
    </>
  );
}

export function EndCard() {
  const { match } = usePlay();
  const { gardiens, arena } = match;
  const outcome = gardiens.call("outcome", {});
  const defeat = gardiens.call("defeat", {});
  const actions = <Actions won={outcome.won} />;
  if (arena) {
    return (
      <Dialog class="end-card arena-card" title={texts.arenaOver} actions={actions}>
        <ArenaResult
          localPlace={match.scorePlace}
          reporter={match.reporter}
          arena={arena}
          waves={outcome.waves}
          kills={outcome.kills}
        />
        {defeat && <Culprit {...defeat} />}
      </Dialog>
    );
  }
  return (
    <Dialog
      class={`end-card ${defeat ? "lost" : "won"}`}
      title={defeat ? texts.lost : texts.won}
      actions={actions}
    >
      <p class="place">
        {wordPlace(match)} · {inLanguage(match.level.name)}
      </p>
      {defeat ? <Culprit {...defeat} /> : <Victory />}
      <Tally {...outcome} />
    </Dialog>
  );
}
