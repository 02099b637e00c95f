// The mouse and the fingers on the plan. A click adds or selects, a drag moves, two fingers zoom.
import type { Point } from "games/gardiens/web/module/types";
import type { Drawing, Hit } from "games/gardiens/web/workshop/editor/plan/drawing";
import { distance } from "games/gardiens/web/workshop/editor/plan/geometry";

/** In CSS pixels: how far a press may slip and still be a click, and a finger miss its aim. */
const slip = { mouse: 4, finger: 10 };
const fingerReach = 18;
/** In cells. */
export const mouseReach = 0.55;
const wheelStep = 0.1;

interface Press {
  /** On the screen, then on the plan. */
  pixel: Point;
  at: Point;
  hit: Hit | undefined;
  isDrag: boolean;
}

const pixelOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const isMouse = ({ pointerType }: PointerEvent) => pointerType === "mouse";
const middleOf = (from: Point, to: Point) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

class PlanPointer {
  readonly #down = new Map<number, Point>();
  #press: Press | undefined;

  constructor(
    readonly drawing: Drawing,
    readonly plan: SVGSVGElement,
  ) {}

  press(event: PointerEvent): void {
    const { drawing } = this;
    const pixel = pixelOf(event);
    const at = this.#toPlan(pixel);
    const reach = Math.max(mouseReach, isMouse(event) ? 0 : fingerReach / this.#scale);
    const hit = drawing.hit(at, reach);
    // A Mac's Ctrl+click is a right click.
    if (event.button === 2 || event.ctrlKey) {
      if (hit && !this.#press) drawing.remove(hit.thing);
      return;
    }
    if (event.button !== 0) return;
    this.plan.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, pixel);
    this.#press = this.#down.size === 1 ? { pixel, at, hit, isDrag: false } : undefined;
    drawing.draft.history.endGesture();
    drawing.aim.value = undefined;
    drawing.viewport.hold(true);
    if (hit && this.#press) drawing.select(hit.thing);
  }

  move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    const last = this.#down.get(event.pointerId);
    if (!last) {
      if (isMouse(event))
        this.drawing.aim.value = { at: this.#toPlan(pixel), isFine: event.altKey, isKeyboard: false };
      return;
    }
    this.#down.set(event.pointerId, pixel);
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.#pinch(other, last, pixel);
    const press = this.#press;
    if (!press) return;
    press.isDrag ||= distance(press.pixel, pixel) > slip[isMouse(event) ? "mouse" : "finger"];
    if (!press.isDrag) return;
    if (press.hit) this.#drag(press.hit, press.at, this.#toPlan(pixel), event.altKey);
    else this.#pan(last, pixel);
  }

  release(event: PointerEvent): void {
    const { drawing } = this;
    const press = this.#press;
    if (!this.#down.delete(event.pointerId)) return;
    this.#press = undefined;
    if (press && !press.hit && !press.isDrag && event.type === "pointerup") {
      const added = drawing.candidate(press.at, event.altKey);
      if (added) drawing.add(added);
      drawing.select(added);
    }
    drawing.draft.history.endGesture();
    drawing.viewport.hold(this.#down.size > 0);
  }

  /** Over a pond, with its tool, the wheel changes its size. Anywhere else it zooms. */
  turn(event: WheelEvent): void {
    const { drawing } = this;
    event.preventDefault();
    const at = this.#toPlan(pixelOf(event));
    const pond = drawing.tool.value === "etangs" && !event.ctrlKey && drawing.hit(at, mouseReach)?.thing;
    if (pond) drawing.resize(pond, pond.radius - Math.sign(event.deltaY) * wheelStep, `wheel ${pond.index}`);
    else drawing.viewport.zoomBy(2 ** (-Math.max(-100, Math.min(100, event.deltaY)) / 300), at);
  }

  #drag({ thing, isEdge }: Hit, from: Point, to: Point, isFine: boolean): void {
    if (isEdge) this.drawing.resize(thing, distance(thing, to), "drag");
    else
      this.drawing.moveTo(thing, { x: thing.x + to.x - from.x, y: thing.y + to.y - from.y }, isFine, "drag");
  }

  #pan(from: Point, to: Point): void {
    this.drawing.viewport.panBy({ x: (from.x - to.x) / this.#scale, y: (from.y - to.y) / this.#scale });
  }

  #pinch(still: Point, from: Point, to: Point): void {
    const middle = middleOf(still, from);
    this.drawing.viewport.zoomBy(distance(still, to) / (distance(still, from) || 1), this.#toPlan(middle));
    this.#pan(middle, middleOf(still, to));
  }

  /** CSS pixels to a cell. */
  get #scale(): number {
    return this.plan.getScreenCTM()?.a ?? 1;
  }

  #toPlan(pixel: Point): Point {
    const { x, y } = new DOMPoint(pixel.x, pixel.y).matrixTransform(this.plan.getScreenCTM()?.inverse());
    return { x, y };
  }
}

/** Returns what stops it. */
export function listenToPointer(drawing: Drawing, plan: SVGSVGElement): () => void {
  const pointer = new PlanPointer(drawing, plan);
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  const leave = () => {
    drawing.aim.value = undefined;
  };
  plan.addEventListener("pointerdown", (event) => pointer.press(event), options);
  plan.addEventListener("pointermove", (event) => pointer.move(event), options);
  plan.addEventListener("pointerup", (event) => pointer.release(event), options);
  plan.addEventListener("pointercancel", (event) => pointer.release(event), options);
  plan.addEventListener("pointerleave", leave, options);
  plan.addEventListener("wheel", (event) => pointer.turn(event), options);
  plan.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => listening.abort();
}
