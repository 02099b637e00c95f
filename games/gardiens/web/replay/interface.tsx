// All that floats over a watched game.
import { computed } from "@preact/signals";
import { Interruption } from "games/gardiens/web/game/cards/pauses";
import { Announcements } from "games/gardiens/web/game/hud/announcements";
import { Blessings, Figure, Gold, SceneTools, Tool, Wave } from "games/gardiens/web/game/hud/top_bar";
import { shortcuts } from "games/gardiens/web/game/input/keys";
import { cardTexts } from "games/gardiens/web/game/texts/cards";
import { hudTexts } from "games/gardiens/web/game/texts/hud";
import { takeOverKey } from "games/gardiens/web/replay/keyboard";
import type { Screening } from "games/gardiens/web/replay/screening";
import { texts, wordDate } from "games/gardiens/web/replay/texts";
import { Timeline } from "games/gardiens/web/replay/timeline";
import type { WatchedGame } from "games/gardiens/web/replay/watched_game";
import { EraContext } from "games/gardiens/web/theme/era";
import { Icon, type IconName } from "games/gardiens/web/theme/icon";
import { Nickname } from "games/gardiens/web/theme/score_table";
import { useMemo, useState } from "preact/hooks";
import { inLanguage } from "web/language";
import { commonTexts } from "web/texts";

type Watching = { screening: Screening };

function Kills({ game }: { game: WatchedGame }) {
  return (
    <p class="plate counter kills-counter">
      <Icon name="skull" />
      <span class="visually-hidden">{cardTexts.kills} </span>
      <Figure value={game.kills.value} />
    </p>
  );
}

function Caption({ game }: { game: WatchedGame }) {
  const { nickname, date } = game.origin;
  const day = wordDate(date);
  return (
    <h1 class="replay-caption outlined">
      <bdi>{inLanguage(game.level.name)}</bdi>
      {(nickname || day) && (
        <small>
          <Nickname name={nickname} />
          {day && ` · ${day}`}
        </small>
      )}
    </h1>
  );
}

function warningsOn(game: WatchedGame): string[] {
  const { rules, currentRules, hasOtherNumbers } = game.origin;
  const { divergedAt } = game.timeline;
  const warnings = [
    divergedAt !== null && texts.diverged(game.timeAt(Math.min(divergedAt, game.lastStep))),
    rules > currentRules && texts.newerRules,
    divergedAt === null && (rules < currentRules || hasOtherNumbers) && texts.otherVersion,
  ];
  return warnings.filter((warning) => warning !== false);
}

function Warnings({ game }: { game: WatchedGame }) {
  const [isRead, setRead] = useState(false);
  const warnings = warningsOn(game);
  if (isRead || warnings.length === 0) return null;
  return (
    <div class="panel replay-warning" role="alert">
      <Icon name="warning" />
      <p>{warnings.join(" ")}</p>
      <button type="button" class="button" onClick={() => setRead(true)}>
        {commonTexts.understood}
      </button>
    </div>
  );
}

function Ending({ game }: { game: WatchedGame }) {
  if (!game.hasEnded.value) return null;
  const titles = {
    won: cardTexts.won,
    lost: cardTexts.lost,
    preparing: texts.stopsHere,
    fighting: texts.stopsHere,
  };
  return (
    <div class="plate stone replay-ending" role="status">
      <p class="display">{titles[game.phase.value]}</p>
      <p>{texts.figures(game.wavesHeld.value, game.kills.value)}</p>
    </div>
  );
}

function PlayButton({ screening }: Watching) {
  const face = (): [IconName, string] => {
    if (screening.match.hasEnded.value) return ["restart", texts.watchAgain];
    return screening.isPaused.value ? ["play", texts.play] : ["pause", hudTexts.pause];
  };
  const [icon, label] = face();
  return (
    <Tool name="play" label={label} shortcut={shortcuts.pause} onClick={() => screening.togglePause()}>
      <Icon name={icon} />
    </Tool>
  );
}

function Deck({ screening }: Watching) {
  const game = screening.match;
  const time = useMemo(() => computed(() => game.timeAt(game.step.value)), [game]);
  const speed = screening.speed.value;
  return (
    <div class="deck">
      <PlayButton screening={screening} />
      <Tool
        name="pace"
        label={hudTexts.speed(speed)}
        shortcut={shortcuts.speed}
        onClick={() => screening.nextSpeed()}
      >
        <b key={speed} class="figure">
          ×{speed}
        </b>
      </Tool>
      <div class="plate deck-track">
        <Timeline screening={screening} />
        <p class="deck-time">
          <span>{time}</span> <small>/ {game.timeAt(game.lastStep)}</small>
        </p>
      </div>
      <button
        type="button"
        class="button primary has-tip take-over"
        aria-keyshortcuts={takeOverKey}
        onClick={() => screening.takeOver()}
      >
        <Icon name="sword" /> {texts.takeOver}
        <span class="tip" aria-hidden="true">
          {texts.takeOverHelp} ({takeOverKey})
        </span>
      </button>
    </div>
  );
}

export function ReplayInterface({ screening }: Watching) {
  const game = screening.match;
  return (
    <EraContext.Provider value={screening.staging.era.value}>
      <div class="hud" hidden={screening.isInterrupted}>
        <Announcements />
        <header class="top-bar">
          <div class="counters">
            <Gold />
            <Wave />
            <Kills game={game} />
          </div>
          <Blessings />
        </header>
        <Caption game={game} />
        <div class="replay-signs">
          <Warnings game={game} />
          <Ending game={game} />
        </div>
        <Deck screening={screening} />
        <div class="tools">
          <SceneTools />
          <Tool name="download" label={cardTexts.download} onClick={() => screening.download()}>
            <Icon name="download" />
          </Tool>
          <Tool name="others" label={texts.otherGames} onClick={() => location.assign("revoir.html")}>
            <Icon name="menu" />
          </Tool>
        </div>
      </div>
      {screening.isInterrupted && <Interruption />}
    </EraContext.Provider>
  );
}
