// Where a menu goes: by its pedestal, inside the window, and over as little of the path as it can.
import { pedestalButtonId } from "games/gardiens/web/game/input/keyboard";
import type { Point } from "games/gardiens/web/module/types";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** All in CSS pixels. */
const windowMargin = 10;
const sampleSpacing = 16;

/** The top left corner nearest to `wanted` that keeps a box of `size` inside `area`. */
export function keptInside(wanted: Point, size: Size, area: DOMRect): Point {
  const clamp = (start: number, low: number, high: number) =>
    Math.max(low + windowMargin, Math.min(start, high - windowMargin));
  return {
    x: clamp(wanted.x, area.left, area.right - size.width),
    y: clamp(wanted.y, area.top, area.bottom - size.height),
  };
}

/** The window, less its notches. */
export function safeArea(): DOMRect {
  return (document.querySelector(".hud") ?? document.body).getBoundingClientRect();
}

function samplesOf(path: Point[]): Point[] {
  return path.slice(1).flatMap((to, index) => {
    const from = path[index] ?? to;
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / sampleSpacing);
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / count,
      y: from.y + ((to.y - from.y) * step) / count,
    }));
  });
}

/** The top left corner of a panel set `gap` to the left or right of `anchor`. Near path counts most. */
export function besideAnchor(anchor: Point, gap: number, size: Size, path: Point[]): Point {
  const area = safeArea();
  const samples = samplesOf(path);
  const nuisance = (corner: Point) => {
    const box = new DOMRect(corner.x, corner.y, size.width, size.height);
    if (anchor.x > box.left - gap / 2 && anchor.x < box.right + gap / 2) return Number.MAX_VALUE;
    return samples
      .filter(({ x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom)
      .reduce((sum, { x, y }) => sum + 1 / Math.hypot(x - anchor.x, y - anchor.y) ** 2, 0);
  };
  const onSide = (x: number) => keptInside({ x, y: anchor.y - size.height / 2 }, size, area);
  const right = onSide(anchor.x + gap);
  const left = onSide(anchor.x - gap - size.width);
  return nuisance(left) < nuisance(right) ? left : right;
}

/** A menu opened from its pedestal's button takes the focus, and gives it back. */
export function useMenuFocus(menu: RefObject<HTMLElement>, pedestal: number): void {
  useLayoutEffect(() => {
    const element = menu.current;
    const opener = document.getElementById(pedestalButtonId(pedestal));
    if (document.activeElement === opener) element?.querySelector<HTMLElement>("[data-choice]")?.focus();
    return () => {
      if (element?.querySelector(":focus-visible")) opener?.focus();
    };
  }, [menu, pedestal]);
}
