import { useApp } from "games/camping/web/app";
import { Bin } from "games/camping/web/art/bin";
import { CardBack } from "games/camping/web/art/scenes";
import { CardFace } from "games/camping/web/cards/card_face";
import { EndingDialog } from "games/camping/web/dialogs/ending_dialog";
import { HighSeasonDialog } from "games/camping/web/dialogs/rules_dialog";
import { dialogTexts } from "games/camping/web/dialogs/texts";
import { SparksLayer } from "games/camping/web/show/sparks_layer";
import { options } from "games/camping/web/store/options";
import { Board } from "games/camping/web/table/board";
import { Bubble, Corner } from "games/camping/web/table/corner";
import { Grip } from "games/camping/web/table/grip";
import { DraggedCard, Hand } from "games/camping/web/table/hand";
import { onTableKey } from "games/camping/web/table/keyboard";
import type { Match } from "games/camping/web/table/match";
import { nameOf } from "games/camping/web/table/narration";
import { Banner, Hint, Scoreboard } from "games/camping/web/table/signs";
import { TargetButton } from "games/camping/web/table/target_button";
import { tableTexts } from "games/camping/web/table/texts";
import { Welcome } from "games/camping/web/table/welcome";
import { texts } from "games/camping/web/texts";
import { Icon } from "games/camping/web/theme/icon";
import { useMemo } from "preact/hooks";
import { MuteButton } from "web/options/sound_controls";
import { useKeyDown } from "web/ui/use_key_down";

function Menu() {
  const app = useApp();
  return (
    <nav class="table-menu">
      {(["menu", "rules"] as const).map((name) => (
        <button
          key={name}
          type="button"
          class="button round"
          aria-label={texts[name]}
          title={texts[name]}
          onClick={() => app.open(name)}
        >
          <Icon name={name} />
        </button>
      ))}
      <MuteButton shape="round" />
    </nav>
  );
}

function Dustbin({ grip }: { grip: Grip }) {
  return (
    <TargetButton grip={grip} target="bin" class="dustbin" label={dialogTexts.binTitle}>
      <Bin isOpen={grip.slot.value !== null && grip.aim.value === "bin"} />
    </TargetButton>
  );
}

/** It stays until the next, so that a brisk turn can be read afterwards. */
function RedsLastCard({ match }: { match: Match }) {
  const play = match.show.redsLastPlay.value;
  const name = nameOf("red", match);
  const isBinned = play?.target === "bin";
  return (
    <section class={`last-card ${isBinned ? "is-binned" : ""}`} data-place="last-card">
      <h2>{play ? tableTexts[isBinned ? "lastBinned" : "lastCard"](name) : tableTexts.theirCards}</h2>
      <span class="last-card-back">
        <CardBack />
      </span>
      {play && <CardFace key={play} card={match.deck.at(play.card)} stakes={play.stakes} />}
    </section>
  );
}

function Log({ match }: { match: Match }) {
  return (
    <div class="visually-hidden" role="log">
      {match.log.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

function Interruption({ match }: { match: Match }) {
  const endLesson = match.show.endLesson.value;
  const view = match.show.shown.value;
  if (match.phase.value === "over" && view.outcome)
    return <EndingDialog outcome={view.outcome} view={view} opponent={match.seating.opponent} />;
  if (!endLesson) return null;
  const close = () => {
    options.change({ knowsHighSeason: true });
    endLesson();
  };
  return <HighSeasonDialog rules={match.rules} onClose={close} />;
}

export function TableScreen({ match }: { match: Match }) {
  const grip = useMemo(() => new Grip(match), [match]);
  useKeyDown((event) => onTableKey(grip, event));
  const isAiming = grip.targets.value.length > 0;
  return (
    <div class={`table ${isAiming ? "is-aiming" : ""}`} data-phase={match.phase.value}>
      <h1 class="visually-hidden">Camping</h1>
      <Scoreboard match={match} />
      <Hand grip={grip} />
      <Hint grip={grip} />
      <Corner grip={grip} camper="blue" />
      <Board grip={grip} />
      <Welcome grip={grip} />
      <Corner grip={grip} camper="red" />
      <Dustbin grip={grip} />
      <RedsLastCard match={match} />
      <Bubble grip={grip} camper="blue" />
      <Bubble grip={grip} camper="red" />
      <Menu />
      <SparksLayer sparks={match.show.sparks} />
      <Banner match={match} />
      <DraggedCard grip={grip} />
      <Log match={match} />
      <Interruption match={match} />
    </div>
  );
}
