// On either side of the hand: what the active piece can do without a card, and the side's points.
import { useApp } from "games/duel/web/app";
import { Icon, type IconName } from "games/duel/web/art/icon";
import { Cost } from "games/duel/web/cards/card";
import type { RoundProps } from "games/duel/web/hud/hud";
import { texts } from "games/duel/web/hud/texts";
import type { Command, Deed, Piece, Table } from "games/duel/web/module/types";
import { words } from "games/duel/web/texts";
import { isCompact } from "web/device";
import { inLanguage } from "web/language";
import "./docks.css";

const icons: Record<Deed, IconName> = { walk: "walk", strike: "strike", disarm: "disarm", gamble: "die" };

function ActivePiece({ piece }: { piece: Piece }) {
  const { grimoire } = useApp();
  const { name, title, talent, blow } = grimoire.figure(piece.form ?? piece.figure);
  return (
    <div class="plate active-piece">
      <h2>{inLanguage(name)}</h2>
      {piece.isSorcerer && !piece.form && <p class="hint">{inLanguage(title)}</p>}
      {talent && (
        <p>
          <b>{inLanguage(talent.name)}.</b> {inLanguage(talent.rule)}
        </p>
      )}
      {blow && <p>{inLanguage(blow)}</p>}
      {piece.reaction && <p class="lying-in-wait">{texts.waiting(grimoire.cardName(piece.reaction))}</p>}
    </div>
  );
}

export function Deeds({ table, command, piece }: { table: Table; command: Command; piece: Piece }) {
  const { play } = useApp();
  return (
    <div class="dock deeds">
      {!isCompact.value && command.deeds.length < 3 && <ActivePiece piece={piece} />}
      {[...command.deeds].reverse().map(({ kind, cost, refusal }) => (
        <button
          key={kind}
          type="button"
          class={`button deed ${kind}`}
          title={`${texts[kind]}, ${words.points(cost)}`}
          aria-pressed={command.tool?.kind === kind}
          aria-disabled={refusal !== null}
          onClick={() => play.take({ kind })}
        >
          <Icon name={icons[kind]} />
          <span class="deed-name">{texts[kind]}</span>
          {kind === "walk" ? <kbd>M</kbd> : <Cost points={cost} />}
        </button>
      ))}
      {table.canTakeBack && (
        <button
          type="button"
          class="button take-back"
          aria-label={texts.takeBack}
          title={texts.takeBack}
          onClick={() => play.takeBack()}
        >
          <Icon name="undo" />
        </button>
      )}
    </div>
  );
}

/** What the action under the pointer would take, or else the tool in hand. */
function usePendingCost({ command }: Table): number {
  const { play, grimoire } = useApp();
  const tool = command?.tool;
  if (!tool) return 0;
  const click = play.reading.value?.click;
  if (click?.cost && !click.refusal) return click.cost;
  const held = tool.kind === "card" && command.hand[tool.slot];
  return held
    ? grimoire.card(held.card).cost
    : (command.deeds.find(({ kind }) => kind === tool.kind)?.cost ?? 0);
}

export function Purse({ table, round }: RoundProps) {
  const { play, grimoire } = useApp();
  const { points, reserve } = round.camps[table.viewer ?? round.active];
  const pending = usePendingCost(table);
  const isOwnTurn = round.active === table.viewer;
  const label = isOwnTurn ? texts.pointsLeft : texts.reserve;
  const sockets = Math.max(points, grimoire.content.maxPoints);
  const stateOf = (index: number) => {
    if (index >= points) return "spent";
    return index >= points - pending ? "pending" : "";
  };
  return (
    <div class="dock purse">
      <div
        class="plate gems"
        style={{ "--sockets": sockets }}
        role="img"
        aria-label={`${label}: ${words.points(points)}`}
      >
        <p>
          <span>{label}</span>
          <b>
            {points}
            {pending > 0 && (
              <span class="points-after">
                <Icon name="right" />
                {points - pending}
              </span>
            )}
          </b>
        </p>
        {Array.from({ length: sockets }, (_, index) => (
          <span key={index} class={`socket ${index < reserve ? "reserved" : ""}`}>
            <i class={`gem ${stateOf(index)}`} />
          </span>
        ))}
      </div>
      <button
        type="button"
        class={`button end-turn ${isOwnTurn && points === 0 ? "primary" : ""}`}
        aria-disabled={!isOwnTurn}
        onClick={() => play.endTurn()}
      >
        {texts.endTurn}
        {isOwnTurn && points > 0 && <small>{texts.keeps(Math.min(points, reserve))}</small>}
      </button>
    </div>
  );
}
