// Follows a pointer from the moment that it presses a card: it is a tap, or it becomes a drag.
import type { Target } from "games/camping/web/module/types";
import { spotOf } from "games/camping/web/show/places";
import type { Grip } from "games/camping/web/table/grip";

/** A finger moves this far in a mere tap. */
const slackPixels = 8;
/** A dragged card shrinks and rides above the pointer, so as not to hide its target. */
const draggedScale = 0.6;
const rideHeight = 0.85;

/** What `data-target` names under a point. */
function targetAt(x: number, y: number): Target | null {
  const name = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-target]")?.dataset.target;
  if (name === undefined) return null;
  return /^\d+$/.test(name) ? Number(name) : (name as Target);
}

export function followPress(grip: Grip, slot: number, press: PointerEvent): void {
  if (!press.isPrimary || press.button !== 0) return;
  const wasHeld = grip.slot.peek() === slot;
  grip.take(slot);
  if (grip.slot.peek() !== slot) return;
  const size = Math.max(spotOf(`slot-${slot}`).size * draggedScale, 60);
  const listening = new AbortController();
  let hasMoved = false;

  const onMove = ({ pointerId, clientX: x, clientY: y }: PointerEvent) => {
    if (pointerId !== press.pointerId) return;
    // A key may have taken the card away.
    if (grip.slot.peek() !== slot) return listening.abort();
    hasMoved ||= Math.hypot(x - press.clientX, y - press.clientY) > slackPixels;
    if (!hasMoved) return;
    grip.dragged.value = { x, y: y - size * rideHeight, size };
    grip.aim.value = targetAt(x, y);
  };
  const onEnd = ({ type, pointerId, clientX, clientY }: PointerEvent) => {
    if (pointerId !== press.pointerId) return;
    listening.abort();
    if (grip.slot.peek() !== slot) return;
    const target = hasMoved && type === "pointerup" ? targetAt(clientX, clientY) : null;
    grip.aim.value = null;
    if (target !== null) grip.playOn(target);
    else if (hasMoved || wasHeld) grip.release();
  };
  const { signal } = listening;
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onEnd, { signal });
  addEventListener("pointercancel", onEnd, { signal });
}
