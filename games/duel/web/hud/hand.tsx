// The active sorcerer's cards.
import { type Signal, useSignal } from "@preact/signals";
import { useApp } from "games/duel/web/app";
import { CardFace, Sheet } from "games/duel/web/cards/card";
import { texts } from "games/duel/web/hud/texts";
import type { Command, HeldCard, Piece } from "games/duel/web/module/types";
import { isTouch } from "web/device";
import { inLanguage } from "web/language";
import "./hand.css";

interface SlotProps {
  held: HeldCard;
  slot: number;
  command: Command;
  /** The slot that the mouse is on. */
  hovered: Signal<number | null>;
}

function Slot({ held, slot, command, hovered }: SlotProps) {
  const { play, grimoire, sound } = useApp();
  const card = grimoire.card(held.card);
  const name = inLanguage(card.name);
  const isTaken = command.tool?.kind === "card" && command.tool.slot === slot;
  const isTurned = play.turnedCard.value === slot;
  const isDimmed = held.refusal !== null && command.step.kind !== "discard";
  const hover = ({ pointerType }: PointerEvent) => {
    if (pointerType !== "mouse") return;
    hovered.value = slot;
    sound.play("card-hover");
  };
  const leave = () => {
    hovered.value = null;
  };
  // The sheet would hide the log and the way back.
  const take = () => {
    leave();
    play.take({ kind: "card", slot });
  };
  return (
    <li
      class={`slot ${isTurned ? "turned" : ""} ${isDimmed ? "dimmed" : ""} ${held.isDiscarded ? "discarded" : ""}`}
      data-slot={slot}
      style={{ "--slot": slot }}
      onPointerEnter={hover}
      onPointerLeave={leave}
    >
      <button type="button" class="slot-card" aria-pressed={isTaken} onClick={take}>
        <CardFace id={held.card} />
      </button>
      {held.isDiscarded && <b class="slot-stamp">{texts.discarded}</b>}
      {isTurned && (
        <button type="button" class="slot-back" onClick={() => play.turnOver(slot)}>
          <Sheet id={held.card} isBack />
        </button>
      )}
      <button
        type="button"
        class="slot-info"
        tabIndex={-1}
        aria-label={texts.read(name)}
        aria-pressed={isTurned}
        onClick={() => play.turnOver(slot)}
      >
        <span>i</span>
      </button>
    </li>
  );
}

export function Hand({ command, piece }: { command: Command; piece: Piece }) {
  const { play } = useApp();
  const { hand } = command;
  const hovered = useSignal<number | null>(null);
  // On a screen that also has a mouse, the pointer may rest on a card while fingers play.
  const read = !isTouch.value && play.turnedCard.value === null && hand[hovered.value ?? -1];
  if (hand.length === 0)
    return <p class="hand no-hand">{piece.isSorcerer ? texts.emptyHand : texts.noCards}</p>;
  // A card keeps its element, and so the focus, when one before it is played.
  const keyOf = ({ card }: HeldCard, slot: number) =>
    `${piece.id} ${card} ${hand.slice(0, slot).filter((other) => other.card === card).length}`;
  return (
    <>
      <ul class="hand" aria-label={texts.hand}>
        {hand.map((held, slot) => (
          <Slot key={keyOf(held, slot)} held={held} slot={slot} command={command} hovered={hovered} />
        ))}
      </ul>
      {read && (
        <div class="hand-sheet">
          <Sheet id={read.card} />
        </div>
      )}
    </>
  );
}
