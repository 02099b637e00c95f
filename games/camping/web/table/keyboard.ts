// The table without a pointer. Cards and targets are buttons, so Tab, Enter and Space need nothing here.
import type { Target } from "games/camping/web/module/types";
import { elementAt, type Place, placeOf, spotOf } from "games/camping/web/show/places";
import type { Grip } from "games/camping/web/table/grip";

const directions: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const focus = (place: Place | undefined) => place && elementAt(place)?.focus();

/** By their places on screen, so that the arrows stay true however the table is laid out. */
function nextPlace(from: Place, [dx, dy]: [number, number], places: Place[]): Place | undefined {
  const start = spotOf(from);
  const ahead = places.flatMap((place) => {
    const { x, y } = spotOf(place);
    const along = (x - start.x) * dx + (y - start.y) * dy;
    const aside = Math.abs((x - start.x) * dy + (y - start.y) * dx);
    return along > start.size / 4 ? [{ place, cost: along + 3 * aside }] : [];
  });
  return ahead.sort((first, second) => first.cost - second.cost)[0]?.place;
}

/** On the first target of the card held, as soon as it has any. The bin comes last. */
export function focusFirstTarget(grip: Grip): void {
  const targets = grip.targets.peek();
  const first = targets.find((target) => target !== "bin") ?? targets[0];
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

function moveFocus(grip: Grip, direction: [number, number]): void {
  const targets = grip.targets.peek().map((target) => placeOf(target));
  const slots = grip.match.show.shown.peek().hand.map((_, slot): Place => `slot-${slot}`);
  const places = targets.length > 0 ? targets : slots;
  const from = places.find((place) => elementAt(place) === document.activeElement);
  focus(from ? nextPlace(from, direction, places) : places[0]);
}

export function onTableKey(grip: Grip, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  const held = grip.slot.peek();
  // By `code`, since the digits of a French keyboard need Shift.
  const slot = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1;
  const direction = directions[event.key];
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
