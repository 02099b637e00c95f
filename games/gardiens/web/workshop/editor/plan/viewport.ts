// The part of the plan that is in sight, in cells.
import { computed, signal } from "@preact/signals";
import type { Point } from "games/gardiens/web/module/types";
import type { Draft } from "games/gardiens/web/workshop/editor/state/draft";
import { layers, pointAt, thingsIn } from "games/gardiens/web/workshop/editor/state/sheet";

export interface Box extends Point {
  width: number;
  height: number;
}

/** Round the map, for the start of the path; and round what stands further out. */
const margin = { x: 2.5, y: 1.5 };
const thingMargin = 1;
const closestZoom = 5;

export class Viewport {
  readonly zoom = signal(1);
  /** The middle of what is in sight, from that of the whole. */
  readonly #offset = signal<Point>({ x: 0, y: 0 });
  readonly #held = signal<Box | undefined>(undefined);

  readonly #whole = computed((): Box => {
    if (this.#held.value) return this.#held.value;
    const { level, size, limits } = this.draft;
    const points = [...layers.flatMap((layer) => thingsIn(level, layer)), pointAt(level, ["chateau"])];
    const span = (axis: keyof Point, length: number) => {
      const places = points.map((point) => limits.clamp(["chemin", 0, axis], point[axis]));
      const from = Math.min(-margin[axis], Math.min(...places) - thingMargin);
      return [from, Math.max(length + margin[axis], Math.max(...places) + thingMargin) - from] as const;
    };
    const [[x, width], [y, height]] = [span("x", size.width), span("y", size.height)];
    return { x, y, width, height };
  });

  readonly box = computed((): Box => {
    const whole = this.#whole.value;
    const [width, height] = [whole.width / this.zoom.value, whole.height / this.zoom.value];
    const { x, y } = this.#offset.value;
    return {
      x: whole.x + (whole.width - width) / 2 + x,
      y: whole.y + (whole.height - height) / 2 + y,
      width,
      height,
    };
  });

  constructor(readonly draft: Draft) {}

  /** Under a drag, the plan must not make room for what moves. */
  hold(isHeld: boolean): void {
    this.#held.value = isHeld ? this.#whole.value : undefined;
  }

  get canZoomIn(): boolean {
    return this.zoom.value < closestZoom;
  }

  showAll(): void {
    this.zoomBy(0);
  }

  /** `about` stays where it is on the screen. */
  zoomBy(factor: number, about = this.#middle): void {
    const [before, middle] = [this.zoom.value, this.#middle];
    this.zoom.value = Math.min(closestZoom, Math.max(1, before * factor));
    const share = 1 - before / this.zoom.value;
    this.panBy({ x: (about.x - middle.x) * share, y: (about.y - middle.y) * share });
  }

  panBy(step: Point): void {
    const { width, height } = this.#whole.value;
    const along = (axis: keyof Point, length: number) => {
      const slack = (length / 2) * (1 - 1 / this.zoom.value);
      return Math.min(slack, Math.max(-slack, this.#offset.value[axis] + step[axis]));
    };
    this.#offset.value = { x: along("x", width), y: along("y", height) };
  }

  keepInSight(point: Point): void {
    const { x, y, width, height } = this.box.value;
    const beyond = (at: number, from: number, length: number) =>
      Math.min(0, at - thingMargin - from) + Math.max(0, at + thingMargin - from - length);
    this.panBy({ x: beyond(point.x, x, width), y: beyond(point.y, y, height) });
  }

  get #middle(): Point {
    const { x, y, width, height } = this.box.value;
    return { x: x + width / 2, y: y + height / 2 };
  }
}
