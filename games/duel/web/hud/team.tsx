// A side's banner, its ritual, and the life of its sorcerers.
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import type { RoundProps } from "games/duel/web/hud/hud";
import { texts } from "games/duel/web/hud/texts";
import { LifeBar, Statuses } from "games/duel/web/hud/vitals";
import type { Piece, Side, Table } from "games/duel/web/module/types";
import { Medallion } from "games/duel/web/scene/portrait";
import { words } from "games/duel/web/texts";
import "./team.css";

/** Longer than this, a name is set smaller. */
const shortName = 16;

export const roundsWonBy = (side: Side, { ends }: Table) =>
  ends.filter(({ winner }) => winner === side).length;

export function Crowns({ side, table }: { side: Side; table: Table }) {
  const won = roundsWonBy(side, table);
  return (
    <span class="pips crowns" role="img" aria-label={texts.roundsWon(won)} title={texts.roundsWon(won)}>
      {Array.from({ length: useApp().grimoire.content.roundsToWin }, (_, index) => (
        <span key={index} class={index < won ? "pip lit" : "pip"}>
          <Icon name="crown" />
        </span>
      ))}
    </span>
  );
}

function Member({ piece, table }: { piece: Piece; table: Table }) {
  const { play, grimoire } = useApp();
  const name = grimoire.figureName(piece.figure);
  const isOwn = piece.side === table.viewer;
  const stands = piece.life > 0;
  const choose = () => {
    if (isOwn) play.activate(piece.id);
    else if (play.reading.peek()?.piece?.id === piece.id) play.study(piece.figure);
    else play.pointAt(piece.at);
  };
  return (
    <li>
      <button
        type="button"
        class="plate member"
        disabled={!stands}
        aria-pressed={isOwn ? piece.id === table.command?.piece : undefined}
        onClick={choose}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && stands && play.pointAt(piece.at)}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && play.pointAt(null)}
      >
        <Medallion figure={piece.form ?? piece.figure} side={piece.side} />
        <span class="visually-hidden">
          {name}, {stands ? words.life : texts.fallen}
        </span>
        <span aria-hidden="true" class={name.length > shortName ? "member-name long" : "member-name"}>
          {name}
        </span>
        <LifeBar piece={piece} />
        <Statuses piece={piece} />
      </button>
    </li>
  );
}

export function Team({ side, table, round }: RoundProps & { side: Side }) {
  const { points, sites, sitesHeld } = round.camps[side];
  const members = round.pieces.filter((piece) => piece.side === side && piece.isSorcerer);
  const ritual = `${texts.ritual} ${sitesHeld}/${sites}`;
  return (
    <section class={`team ${side} ${round.active === side ? "at-play" : ""}`} aria-label={words[side]}>
      <header class="banner">
        <h2>
          <Icon name={side} />
          {words[side]}
        </h2>
        <Crowns side={side} table={table} />
        <span class="team-life" title={words.life}>
          <Icon name="heart" /> {members.reduce((sum, { life }) => sum + life, 0)}
        </span>
        <span class="cost" title={words.points(points)}>
          {points}
        </span>
        <span
          class={`pips ritual ${sitesHeld === sites - 1 ? "near" : ""}`}
          role="img"
          aria-label={ritual}
          title={ritual}
        >
          <small>{texts.ritual}</small>
          {Array.from({ length: sites }, (_, index) => (
            <span key={index} class={index < sitesHeld ? "pip lit" : "pip"}>
              <Icon name="rune" />
            </span>
          ))}
        </span>
      </header>
      <ul class="members">
        {members.map((piece) => (
          <Member key={piece.id} piece={piece} table={table} />
        ))}
      </ul>
    </section>
  );
}
