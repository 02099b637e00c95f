// Fingers on the cake: one uses the tool, and two pinch and move the view.
import type { Easel } from "games/gouter/web/editor/easel";
import type { Gesture } from "games/gouter/web/editor/hand";
import type { Point } from "games/gouter/web/module/editor_types";

/** A finger leaves no mark until it has gone this far or is lifted, since a second one may be on its way. */
const slackPixels = 8;

const distance = ([ax, ay]: Point, [bx, by]: Point) => Math.hypot(ax - bx, ay - by);
const middle = ([ax, ay]: Point, [bx, by]: Point): Point => [(ax + bx) / 2, (ay + by) / 2];

/** Its points are CSS pixels on the canvas. */
export class Fingers {
  readonly #places = new Map<number, Point>();
  /** Where a lone finger came down. Null from a pinch until all are lifted. */
  #start: Point | null = null;
  #gesture: Gesture | null = null;

  constructor(
    readonly easel: Easel,
    readonly begin: (onCake: Point) => Gesture,
  ) {}

  press(finger: number, at: Point): void {
    this.#places.set(finger, at);
    this.#endGesture();
    this.#start = this.#places.size === 1 ? at : null;
  }

  move(finger: number, to: Point): void {
    const from = this.#places.get(finger);
    if (!from) return;
    const [, other] = [...this.#places].find(([id]) => id !== finger) ?? [];
    this.#places.set(finger, to);
    if (other) this.#pinch(other, from, to);
    else if (this.#start && (this.#gesture || distance(this.#start, to) >= slackPixels)) {
      this.#gesture ??= this.begin(this.easel.toCake(this.#start));
      this.#gesture.move(this.easel.toCake(to));
    }
  }

  lift(finger: number, { isCancelled }: { isCancelled: boolean }): void {
    if (!this.#places.delete(finger)) return;
    if (this.#start && !isCancelled) this.#gesture ??= this.begin(this.easel.toCake(this.#start));
    this.#endGesture();
  }

  #endGesture(): void {
    this.#gesture?.end();
    this.#gesture = null;
    this.#start = null;
  }

  /** What is between the two fingers stays between them. */
  #pinch(still: Point, from: Point, to: Point): void {
    const held = this.easel.toCake(middle(still, from));
    this.easel.zoomBy(Math.max(1, distance(still, to)) / Math.max(1, distance(still, from)), held);
    const [under, { centre }] = [this.easel.toCake(middle(still, to)), this.easel.camera.peek()];
    this.easel.lookAt([centre[0] + held[0] - under[0], centre[1] + held[1] - under[1]]);
  }
}
