// A piece's life and statuses, wherever they are shown.
import { useApp } from "games/duel/web/app";
import { Icon } from "games/duel/web/art/icon";
import type { Piece } from "games/duel/web/module/types";
import "./vitals.css";

export function LifeBar({ piece: { life, maxLife } }: { piece: Piece }) {
  return (
    <span class="life-bar" style={{ "--life": life / maxLife }}>
      <b>{life}</b>
    </span>
  );
}

export function Statuses({ piece: { statuses, secrets } }: { piece: Piece }) {
  const { grimoire } = useApp();
  return (
    <span class="statuses">
      {statuses.map(({ id, count }) => (
        <span key={id} class={`chip ${id}`} title={grimoire.statusName(id)}>
          <Icon name={id} />
          {count}
        </span>
      ))}
      {secrets > 0 && (
        <span class="chip secret">
          <Icon name="cards" />?
        </span>
      )}
    </span>
  );
}
