// What the tools do to the plan. The mouse, the finger and the keyboard all act through it.
import { computed, signal } from "@preact/signals";
import type { Point } from "games/gardiens/web/module/types";
import {
  closest,
  distance,
  nearestOnSegment,
  snapped,
} from "games/gardiens/web/workshop/editor/plan/geometry";
import { Viewport } from "games/gardiens/web/workshop/editor/plan/viewport";
import { type Draft, withInserted } from "games/gardiens/web/workshop/editor/state/draft";
import { layerOf } from "games/gardiens/web/workshop/editor/state/places";
import { type Layer, type Thing, thingsIn } from "games/gardiens/web/workshop/editor/state/sheet";
import type { Keys } from "web/json_edits";
import { edited, editsBetween, type JsonValue } from "web/json_edits";

export type Handle = Pick<Thing, "layer" | "index">;

export interface Hit {
  thing: Thing;
  /** Of a pond: dragging it there changes its size. */
  isEdge: boolean;
}

const newPondRadius = 1.5;
export const isPedestal = (layer: Layer) => layer === "socles" || layer === "soclesBonus";

export class Drawing {
  readonly viewport: Viewport;
  readonly tool = signal<Layer>("chemin");
  /** Tenths of a cell without Alt, which a finger lacks. */
  readonly isFine = signal(false);
  /** Where the mouse or the keyboard's cross is. */
  readonly aim = signal<{ at: Point; isFine: boolean; isKeyboard: boolean } | undefined>(undefined);
  readonly #selection = signal<Handle | undefined>(undefined);

  readonly selected = computed(() => {
    const selection = this.#selection.value;
    return selection && this.things(selection.layer)[selection.index];
  });

  constructor(readonly draft: Draft) {
    this.viewport = new Viewport(draft);
  }

  things(layer: Layer): Thing[] {
    return thingsIn(this.draft.level, layer);
  }

  select(handle: Handle | undefined): void {
    this.#selection.value = handle;
  }

  takeTool(tool: Layer): void {
    this.tool.value = tool;
    this.select(undefined);
  }

  startOver(): void {
    this.select(undefined);
    this.viewport.showAll();
  }

  /** Takes the tool of those keys, and selects what they name. False when that is not on the plan. */
  goTo(keys: Keys): boolean {
    const isCastle = keys[0] === "chateau";
    const layer = isCastle ? "chemin" : layerOf(keys);
    if (!layer) return false;
    const index = isCastle ? this.things(layer).length - 1 : keys[1];
    this.takeTool(layer);
    if (typeof index === "number") this.select({ layer, index });
    this.viewport.showAll();
    return true;
  }

  /** Among the things of `layer`. `reach` is how far from a small thing still counts, in cells. */
  hit(at: Point, reach: number, layer = this.tool.value): Hit | undefined {
    const things = isPedestal(layer)
      ? [...this.things("socles"), ...this.things("soclesBonus")]
      : this.things(layer);
    const small = closest(things, (thing) => distance(at, thing) - reach);
    if (small || layer !== "etangs") return small && { thing: small, isEdge: false };
    const rim = closest(things, (pond) => Math.abs(distance(at, pond) - pond.radius) - reach / 2);
    const thing = rim ?? closest(things, (pond) => distance(at, pond) - pond.radius);
    return thing && { thing, isEdge: thing === rim };
  }

  /** What a click there would add. A click on the path inserts a point in it. */
  candidate(at: Point, isFine: boolean): Thing | undefined {
    const layer = this.tool.value;
    if (!this.draft.hasRoomIn([layer])) return undefined;
    const things = this.things(layer);
    const legs = (layer === "chemin" ? things.slice(1) : []).map((to, index) => ({
      index: to.index,
      on: nearestOnSegment(at, things[index] ?? to, to),
    }));
    const leg = closest(legs, ({ on }) => distance(at, on) - this.draft.survey.value.pathHalfWidth);
    const place = this.#placed(layer, leg?.on ?? at, isFine);
    if (things.some((thing) => distance(thing, place) === 0)) {
      // Only a path may come back through a point, and not at once.
      const last = things.at(-1);
      if (layer !== "chemin" || leg || (last && distance(last, place) === 0)) return undefined;
    }
    return {
      layer,
      index: leg?.index ?? things.length,
      ...place,
      radius: layer === "etangs" ? newPondRadius : 0,
    };
  }

  add({ layer, index, x, y, radius }: Thing, gesture?: string): void {
    const item = { x, y, ...(layer === "etangs" && { rayon: radius }) };
    this.#commit(withInserted(this.draft.level, [layer], index, item), gesture);
  }

  moveTo({ layer, index }: Handle, to: Point, isFine: boolean, gesture?: string): void {
    this.put({ layer, index }, this.#placed(layer, to, isFine), gesture);
  }

  /** With no snapping. */
  put({ layer, index }: Handle, { x, y }: Point, gesture?: string): void {
    const moved = edited(this.draft.level, { keys: [layer, index, "x"], value: x });
    this.#commit(edited(moved, { keys: [layer, index, "y"], value: y }), gesture);
  }

  resize({ layer, index }: Handle, radius: number, gesture?: string): void {
    if (layer !== "etangs") return;
    const keys = [layer, index, "rayon"];
    this.draft.set(keys, this.draft.limits.clamp(keys, snapped(radius, true)), gesture);
  }

  remove({ layer, index }: Handle): void {
    this.select(undefined);
    this.#commit(edited(this.draft.level, { keys: [layer, index] }));
  }

  #placed(layer: Layer, at: Point, isFine: boolean): Point {
    const along = (axis: keyof Point) =>
      this.draft.limits.clamp([layer, 0, axis], snapped(at[axis], isFine || this.isFine.value));
    return { x: along("x"), y: along("y") };
  }

  /** The castle follows the end of the path, and else stays where its file has it. */
  #commit(level: JsonValue, gesture?: string): void {
    const pathOf = (sheet: JsonValue) => thingsIn(sheet, "chemin").map(({ x, y }) => ({ x, y }));
    const path = pathOf(level);
    const hasEndMoved = editsBetween(pathOf(this.draft.level).slice(-2), path.slice(-2)).length > 0;
    const castle = hasEndMoved ? this.draft.workshop.call("placeCastle", { path }) : null;
    const edits = Object.entries(castle ?? {}).map(([axis, value]) => ({ keys: ["chateau", axis], value }));
    this.draft.change(edits.reduce(edited, level), gesture);
  }
}
