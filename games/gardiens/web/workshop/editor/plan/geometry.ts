// Pointing at things on the plan. None of this is a rule of the game.
import type { Point } from "games/gardiens/web/module/types";

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

/** To halves of a cell, or to tenths. */
export function snapped(cells: number, isFine: boolean): number {
  const parts = isFine ? 10 : 2;
  return Math.round(cells * parts) / parts + 0; // Never -0.
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return { x: from.x + dx * share, y: from.y + dy * share };
}

/** The item of least `gap`, if that is at most 0. */
export function closest<Item>(items: Item[], gap: (item: Item) => number): Item | undefined {
  return items.filter((item) => gap(item) <= 0).sort((first, second) => gap(first) - gap(second))[0];
}
