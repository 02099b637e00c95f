// The table without a pointer. Cards and targets are buttons, so Tab, Enter and Space need nothing here.

import type { Target } from "games/camping/web/module/types";
import { elementAt, type Place, placeOf, spotOf } from "games/camping/web/show/places";
import type { Grip } from "games/camping/web/table/grip";
import { arrowOf, digitOf, hasModifier, nearestTowards, type Point, topDialog } from "web/keys";

const focus = (place: Place | undefined) => place && elementAt(place)?.focus();

/** By their places on screen, so that the arrows stay true however the table is laid out. */
function nextPlace(from: Place, towards: Point, places: Place[]): Place | undefined {
  const start = spotOf(from);
  return nearestTowards(places, spotOf, { from: start, towards, leastAhead: start.size / 4, asideCost: 3 });
}

/** On the likeliest target of the card held, as soon as it has any: a free pitch first, the bin last. */
export function focusFirstTarget(grip: Grip): void {
  const targets = grip.targets.peek();
  const { pitches } = grip.match.show.shown.peek();
  const isFree = (target: Target) => typeof target === "number" && pitches[target]?.owner === null;
  const first = targets.find(isFree) ?? targets.find((target) => target !== "bin") ?? targets[0];
  if (first !== undefined) focus(placeOf(first));
}

export function takeByKey(grip: Grip, slot: number): void {
  grip.take(slot);
  focus(`slot-${slot}`);
  focusFirstTarget(grip);
}

/** Once played, the focus goes to the card that is drawn. */
export function playByKey(grip: Grip, target: Target): void {
  const slot = grip.slot.peek();
  if (grip.playOn(target) && slot !== null) focus(`slot-${slot}`);
}

function moveFocus(grip: Grip, direction: Point): void {
  const targets = grip.targets.peek().map((target) => placeOf(target));
  const slots = grip.match.show.shown.peek().hand.map((_, slot): Place => `slot-${slot}`);
  const places = targets.length > 0 ? targets : slots;
  const from = places.find((place) => elementAt(place) === document.activeElement);
  focus(from ? nextPlace(from, direction, places) : places[0]);
}

export function onTableKey(grip: Grip, event: KeyboardEvent): void {
  if (hasModifier(event) || topDialog()) return;
  const held = grip.slot.peek();
  const slot = (digitOf(event) ?? 0) - 1;
  const direction = arrowOf(event);
  if (direction) {
    moveFocus(grip, direction);
  } else if (grip.match.show.shown.peek().hand[slot]) {
    takeByKey(grip, slot);
  } else if (held !== null && event.key === "Escape") {
    grip.release();
    focus(`slot-${held}`);
  } else if (held !== null && (event.key === "Delete" || event.key === "Backspace")) {
    playByKey(grip, "bin");
  } else {
    return;
  }
  event.preventDefault();
}
