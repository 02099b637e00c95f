// Life and statuses over each figure, and what the action under the pointer would change.
import { useSignalEffect } from "@preact/signals";
import { useApp } from "games/duel/web/app";
import { LifeBar, Statuses } from "games/duel/web/hud/vitals";
import type { Piece, Round } from "games/duel/web/module/types";
import { useRef } from "preact/hooks";
import "./labels.css";

export const signed = (change: number) => (change > 0 ? `+${change}` : `−${-change}`);

function Forecast({ piece }: { piece: number }) {
  const life = useApp().play.reading.value?.click?.lives.find((each) => each.piece === piece);
  if (!life || life.change === 0) return null;
  return (
    <b class={`forecast ${life.change > 0 ? "gain" : ""} ${life.falls ? "fatal" : ""}`}>
      {signed(life.change)}
    </b>
  );
}

function Label({ piece, isActive }: { piece: Piece; isActive: boolean }) {
  const { glance } = useApp().scene;
  const element = useRef<HTMLDivElement>(null);
  // It moves at every frame, which is no reason to render it again.
  useSignalEffect(() => {
    const { heads, cellSize } = glance.value;
    const head = heads.get(piece.id);
    if (!element.current) return;
    element.current.hidden = !head;
    if (head) element.current.style.translate = `${head[0]}px ${head[1]}px`;
    if (head) element.current.style.setProperty("--room-above", `${head[1]}px`);
    element.current.style.setProperty("--cell", `${cellSize}px`);
  });
  return (
    <div ref={element} class={`figure-label ${piece.side} ${isActive ? "active" : ""}`}>
      <div>
        <Forecast piece={piece.id} />
        <Statuses piece={piece} />
        <LifeBar piece={piece} />
      </div>
    </div>
  );
}

/** The teams' panels say the same to a screen reader. */
export function Labels({ round, active }: { round: Round; active?: number }) {
  return (
    <div aria-hidden="true">
      {round.pieces
        .filter(({ life }) => life > 0)
        .map((piece) => (
          <Label key={piece.id} piece={piece} isActive={piece.id === active} />
        ))}
    </div>
  );
}
