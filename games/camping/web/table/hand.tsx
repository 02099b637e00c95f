import { CardFace } from "games/camping/web/cards/card_face";
import { followPress } from "games/camping/web/table/dragging";
import type { Grip } from "games/camping/web/table/grip";
import { takeByKey } from "games/camping/web/table/keyboard";
import { tableTexts } from "games/camping/web/table/texts";

function Slot({ grip, slot, card, isAway }: { grip: Grip; slot: number; card: number; isAway: boolean }) {
  const { deck, show, phase } = grip.match;
  const { hand, stakes } = show.shown.value;
  const isHeld = grip.slot.value === slot;
  const isIdle = phase.value === "choosing" && hand[slot]?.targets.every((target) => target === "bin");
  return (
    <button
      type="button"
      class={`slot ${isAway ? "is-away" : ""} ${isIdle ? "is-idle" : ""}`}
      data-place={`slot-${slot}`}
      aria-pressed={isHeld}
      aria-keyshortcuts={`${slot + 1}`}
      onPointerDown={(press) => followPress(grip, slot, press)}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => {
        // A key's click, or a screen reader's: a pointer's press has been followed already.
        if (detail === 0) takeByKey(grip, slot);
      }}
    >
      <CardFace key={show.draws.value[slot]} card={deck.at(card)} stakes={stakes} />
    </button>
  );
}

export function Hand({ grip }: { grip: Grip }) {
  const { show } = grip.match;
  const away = [show.emptySlot.value, grip.returning.value, grip.isDragging.value ? grip.slot.value : null];
  return (
    <section class="hand" aria-label={tableTexts.hand} style={{ "--cards": grip.match.rules.handSize }}>
      {show.shown.value.hand.map(({ card }, slot) => (
        <Slot key={slot} grip={grip} slot={slot} card={card} isAway={away.includes(slot)} />
      ))}
    </section>
  );
}

export function DraggedCard({ grip }: { grip: Grip }) {
  const { show, deck } = grip.match;
  const [spot, slot] = [grip.dragged.value, grip.slot.value];
  const held = slot === null ? undefined : show.shown.value.hand[slot];
  if (!spot || !held) return null;
  return (
    <div
      class={`dragged ${grip.forecast.value.length > 0 ? "is-over-target" : ""}`}
      aria-hidden="true"
      style={{ width: `${spot.size}px`, translate: `${spot.x}px ${spot.y}px` }}
    >
      <CardFace card={deck.at(held.card)} stakes={show.shown.value.stakes} />
    </div>
  );
}
