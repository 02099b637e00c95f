// The mouse and the fingers, on the scene.
import type { App } from "games/duel/web/app";
import { isSameCell } from "games/duel/web/module/table";
import type { Cell, Pixel, Reading } from "games/duel/web/module/types";

/** A press that moves this far is a drag, and no longer a click. */
const dragPixels = 7;
const zoomPerWheelPixel = 0.0012;
const pixelsPerWheelLine = 32;
const mainButton = 0;
const rightButton = 2;

interface Press {
  button: number;
  start: Pixel;
  last: Pixel;
  isDrag: boolean;
}

const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => [clientX, clientY];
const between = (from: Pixel, to: Pixel): Pixel => [to[0] - from[0], to[1] - from[1]];
const distance = (from: Pixel, to: Pixel) => Math.hypot(...between(from, to));
/** There is nothing to read there. */
const isBare = ({ piece, terrain, isRaised, site, traps, omens }: Reading) =>
  !piece && !terrain && !isRaised && !site && traps.length + omens.length === 0;

export class Pointers {
  readonly #presses = new Map<number, Press>();
  /** Where the mouse rests on the scene. */
  #mouse: Pixel | null = null;

  constructor(readonly app: App) {
    const canvas = app.scene.gl.element;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#press(event);
    });
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", ({ pointerId }) => this.#presses.delete(pointerId));
    canvas.addEventListener(
      "pointerleave",
      ({ pointerType }) => pointerType === "mouse" && this.#hover(null),
    );
    canvas.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
    // A key may have cleared the reading under a resting mouse, whose click must never act unannounced.
    addEventListener("keyup", () => app.play.reading.peek() || this.#hover(this.#mouse));
    addEventListener("blur", () => this.#presses.clear());
    addEventListener("contextmenu", (event) => {
      if (app.play.table.peek()?.round || event.target === canvas) event.preventDefault();
    });
    // Over the interface, where there is nothing to drag, a right click cancels at once.
    addEventListener("pointerdown", ({ target, button }) => {
      if (target !== canvas && button === rightButton && !app.dialog.peek()) app.play.putDown();
    });
  }

  #press(event: PointerEvent): void {
    const start = pixelOf(event);
    this.#presses.set(event.pointerId, { button: event.button, start, last: start, isDrag: false });
    if (this.#presses.size > 1) for (const press of this.#presses.values()) press.isDrag = true;
  }

  #move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    const press = this.#presses.get(event.pointerId);
    if (!press) {
      if (event.pointerType === "mouse") this.#hover(pixel);
      return;
    }
    press.isDrag ||= distance(press.start, pixel) >= dragPixels;
    if (!press.isDrag) return;

    const { duel } = this.app;
    const by = between(press.last, pixel);
    const other = [...this.#presses.values()].find((each) => each !== press);
    if (other) {
      duel.call("pan", { by: [by[0] / 2, by[1] / 2] });
      const spread = (finger: Pixel) => Math.max(1, distance(other.last, finger));
      duel.call("zoom", { factor: spread(pixel) / spread(press.last) });
    } else {
      duel.call(press.button === mainButton ? "orbit" : "pan", { by });
    }
    press.last = pixel;
    this.#hover(null);
  }

  #release(event: PointerEvent): void {
    const press = this.#presses.get(event.pointerId);
    this.#presses.delete(event.pointerId);
    const { play } = this.app;
    if (press?.isDrag && event.pointerType === "mouse") this.#hover(pixelOf(event));
    if (!press || press.isDrag || !play.table.peek()?.command) return;
    if (press.button === rightButton) play.putDown();
    if (press.button !== mainButton) return;

    const cell = this.#cellAt(press.start);
    if (event.pointerType !== "mouse") this.#tap(cell);
    else if (cell) play.choose(cell);
  }

  /** A finger cannot hover: its first tap reads the cell and its cost, and a second one there confirms. */
  #tap(cell: Cell | null): void {
    const { play } = this.app;
    const wasRead = isSameCell(play.reading.peek()?.cell, cell);
    play.pointAt(cell);
    const [reading, table] = [play.reading.peek(), play.table.peek()];
    if (!cell || !reading) return;
    const isAiming = Boolean(table?.command?.tool);
    const offersWalk = !isAiming && table?.phase === "play" && isBare(reading);
    const isFree = reading.click?.action === "activate" || table?.phase === "watch" || offersWalk;
    if (wasRead || isFree) play.choose(cell);
    if (wasRead && (isAiming || reading.piece)) play.pointAt(null);
    else play.closeIn(cell);
  }

  #roll(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : pixelsPerWheelLine);
    this.app.duel.call("zoom", { factor: Math.exp(-pixels * zoomPerWheelPixel) });
    this.#hover(this.#mouse);
  }

  #hover(pixel: Pixel | null): void {
    this.#mouse = pixel;
    this.app.play.pointAt(pixel && this.#cellAt(pixel));
  }

  #cellAt(pixel: Pixel): Cell | null {
    return this.app.duel.call("pick", { pixel });
  }
}
