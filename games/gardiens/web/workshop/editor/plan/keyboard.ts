// The keys of the plan. The arrows move what is selected or, with no selection, a cross that stands for the mouse.

import type { Point } from "games/gardiens/web/module/types";
import type { Drawing } from "games/gardiens/web/workshop/editor/plan/drawing";
import { snapped } from "games/gardiens/web/workshop/editor/plan/geometry";
import { layers } from "games/gardiens/web/workshop/editor/state/sheet";
import { areKeysTaken, arrowOf, digitOf, hasModifier } from "web/keys";

/** In cells. Less than a step, so that the cross can add a thing next to another. */
export const crossReach = 0.3;
const steps = { fine: 0.1, usual: 0.5, long: 2 };

function crossOf({ aim, draft }: Drawing): Point {
  return aim.value?.at ?? { x: draft.size.width / 2, y: draft.size.height / 2 };
}

function aimAt(drawing: Drawing, { x, y }: Point): void {
  const along = (axis: keyof Point, cells: number) =>
    drawing.draft.limits.clamp(["chemin", 0, axis], snapped(cells, true));
  const at = { x: along("x", x), y: along("y", y) };
  drawing.aim.value = { at, isFine: true, isKeyboard: true };
  drawing.viewport.keepInSight(at);
}

function step(drawing: Drawing, way: Point, { altKey, shiftKey, repeat }: KeyboardEvent): void {
  const isFine = altKey || drawing.isFine.value;
  const length = isFine ? steps.fine : shiftKey ? steps.long : steps.usual;
  const thing = drawing.selected.value;
  const from = thing ?? crossOf(drawing);
  const to = { x: snapped(from.x + way.x * length, isFine), y: snapped(from.y + way.y * length, isFine) };
  if (!repeat) drawing.draft.history.endGesture();
  if (thing) drawing.moveTo(thing, to, isFine, "arrows");
  aimAt(drawing, drawing.selected.value ?? to);
}

/** Lets go of the selection, or else takes what is under the cross, or else adds a thing there. */
function act(drawing: Drawing): void {
  const at = drawing.selected.value ?? crossOf(drawing);
  const under = drawing.hit(at, crossReach)?.thing;
  const added = drawing.candidate(at, true);
  if (drawing.selected.value) drawing.select(undefined);
  else if (under) drawing.select(under);
  else if (added) drawing.add(added);
  aimAt(drawing, at);
}

function selectNext(drawing: Drawing, way: 1 | -1): void {
  const things = drawing.things(drawing.tool.value);
  const from = drawing.selected.value?.index ?? (way > 0 ? -1 : 0);
  const next = things.at((from + way) % things.length);
  drawing.select(next);
  if (next) aimAt(drawing, next);
}

function grow(drawing: Drawing, way: 1 | -1): void {
  const thing = drawing.selected.value;
  if (thing?.layer === "etangs") drawing.resize(thing, thing.radius + way * steps.fine);
  else drawing.viewport.zoomBy(1.5 ** way, thing ?? drawing.aim.value?.at);
}

/** While the plan has the focus. */
export function onPlanKey(drawing: Drawing, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey } = event;
  if (ctrlKey || metaKey) return;
  const way = arrowOf(event);
  if (way) step(drawing, way, event);
  else if (key === "Enter" || key === " ") act(drawing);
  else if (key === "PageDown" || key === "PageUp") selectNext(drawing, key === "PageDown" ? 1 : -1);
  else if (key === "+" || key === "-") grow(drawing, key === "+" ? 1 : -1);
  // Alone, Alt would open the browser's menu at the end of a fine drag.
  else if (key !== "Alt") return;
  event.preventDefault();
}

/** Anywhere on the page but in a field or a dialog. */
export function onPageKey(drawing: Drawing, event: KeyboardEvent): void {
  const { key, target, defaultPrevented } = event;
  if (areKeysTaken(event) || target instanceof HTMLSelectElement || hasModifier(event) || defaultPrevented)
    return;
  const tool = layers[(digitOf(event) ?? 0) - 1];
  const thing = drawing.selected.value;
  if (tool) drawing.takeTool(tool);
  else if (key === "Escape") drawing.select(undefined);
  else if (thing && (key === "Delete" || key === "Backspace")) drawing.remove(thing);
}
