// What one device asks of one character.
import type { Action } from "games/gouter/web/module/types";

/** x goes right and y down. A stick at its edge has a length of 1. */
export type Tilt = readonly [x: number, y: number];

export interface Intent {
  held: Action[];
  /** In radians, when the device points somewhere of its own. */
  aim?: number | undefined;
}

const deadZone = 0.3;

export function angleOf([x, y]: Tilt): number | undefined {
  return Math.hypot(x, y) < deadZone ? undefined : Math.atan2(y, x);
}

/** A thumb that means to run is never quite level, so up and down take a steeper tilt. */
export function directionsOf(tilt: Tilt): Action[] {
  const angle = angleOf(tilt);
  if (angle === undefined) return [];
  const directions: Action[] = [];
  if (Math.abs(Math.cos(angle)) > 0.38) directions.push(tilt[0] < 0 ? "left" : "right");
  if (Math.abs(Math.sin(angle)) > 0.55) directions.push(tilt[1] < 0 ? "up" : "down");
  return directions;
}

export function tiltOf(held: readonly Action[]): Tilt {
  const along = (less: Action, more: Action) => Number(held.includes(more)) - Number(held.includes(less));
  return [along("left", "right"), along("up", "down")];
}
