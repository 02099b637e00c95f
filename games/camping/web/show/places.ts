// Where things are on screen. The table marks them with `data-place`.
import type { Camper, Target } from "games/camping/web/module/types";
import { neighbourOf } from "games/camping/web/show/cast";

export type Place =
  `pitch-${number}` | `slot-${number}` | `glass-${Camper}` | `portrait-${Camper}` | "bin" | "last-card";

/** A centre and a width, in the window's pixels. */
export interface Spot {
  x: number;
  y: number;
  size: number;
}

export function placeOf(target: Target, camper: Camper = "blue"): Place {
  if (typeof target === "number") return `pitch-${target}`;
  if (target === "bin") return "bin";
  return `glass-${target === "own-glass" ? camper : neighbourOf(camper)}`;
}

export function elementAt(place: Place): HTMLElement | null {
  return document.querySelector(`[data-place="${place}"]`);
}

export function spotOf(place: Place): Spot {
  const { x, y, width, height } = elementAt(place)?.getBoundingClientRect() ?? new DOMRect();
  return { x: x + width / 2, y: y + height / 2, size: width };
}

/** From -1, left, to 1, right, with room to spare. */
export const panOf = ({ x }: Spot) => 1.2 * (x / innerWidth - 0.5);
