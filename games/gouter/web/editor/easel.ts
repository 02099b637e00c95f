// The canvas that shows the draft as the game would, and the camera on it. It draws only after a change.
import { computed, effect, signal } from "@preact/signals";
import type { Draft } from "games/gouter/web/editor/draft";
import { canvasOf } from "games/gouter/web/editor/pictures";
import type { Point } from "games/gouter/web/module/editor_types";
import type { Gouter } from "games/gouter/web/module/gouter";
import type { Size } from "games/gouter/web/module/types";
import { loadImage, pixelsOf } from "games/gouter/web/scene/pixels";
import { language } from "web/language";
import { GlCanvas } from "web/module/gl_canvas";

/** `zoom` is in CSS pixels along a pixel of cake. */
export interface Camera {
  centre: Point;
  zoom: number;
}

const closestZoom = 6;
const marginShare = 0.97;
const highestDensity = 2;
const thumbSize: Size = { width: 400, height: 200 };

const clamp = (value: number, min: number, max: number) => Math.min(max, Math.max(min, value));

export class Easel {
  readonly gl = signal<GlCanvas<Gouter> | null>(null);
  /** In CSS pixels. */
  readonly size = signal<Size>({ width: 1, height: 1 });
  readonly camera = computed(() => this.#chosen.value ?? this.#fitting(this.size.value));

  /** Null while the camera shows the whole map. */
  readonly #chosen = signal<Camera | null>(null);
  readonly #gouter: Gouter;
  readonly #draft: Draft;
  #wallHung: Promise<void> = Promise.resolve();
  #frame = 0;

  constructor(gouter: Gouter, draft: Draft) {
    this.#gouter = gouter;
    this.#draft = draft;
    effect(() => {
      this.#wallHung = this.#hangWall(draft.wall.value.picture);
    });
    for (const cause of [
      draft.revision,
      this.camera,
      this.size,
      computed(() => this.gl.value?.state.value),
    ]) {
      cause.subscribe(() => this.#drawSoon());
    }
  }

  attach(canvas: HTMLCanvasElement): void {
    this.gl.value = new GlCanvas(this.#gouter, canvas);
    new ResizeObserver(() => {
      this.size.value = { width: Math.max(1, canvas.clientWidth), height: Math.max(1, canvas.clientHeight) };
    }).observe(canvas);
  }

  /** From CSS pixels on the canvas. */
  toCake([x, y]: Point): Point {
    const { centre, zoom } = this.camera.value;
    const { width, height } = this.size.value;
    return [centre[0] + (x - width / 2) / zoom, centre[1] + (y - height / 2) / zoom];
  }

  toCss([x, y]: Point): Point {
    const { centre, zoom } = this.camera.value;
    const { width, height } = this.size.value;
    return [(x - centre[0]) * zoom + width / 2, (y - centre[1]) * zoom + height / 2];
  }

  showAll(): void {
    this.#chosen.value = null;
  }

  lookAt([x, y]: Point, zoom = this.camera.peek().zoom): void {
    const [width, height] = this.#draft.sheet.peek().size;
    this.#chosen.value = { centre: [clamp(x, 0, width), clamp(y, 0, height)], zoom };
  }

  /** `pivot` stays where it is on the screen. */
  zoomBy(factor: number, pivot = this.camera.peek().centre): void {
    const { centre, zoom } = this.camera.peek();
    const furthest = this.#fitting(this.size.peek()).zoom / 2;
    const next = clamp(zoom * factor, furthest, Math.max(furthest, closestZoom));
    const along = (axis: 0 | 1) => pivot[axis] + ((centre[axis] - pivot[axis]) * zoom) / next;
    this.lookAt([along(0), along(1)], next);
  }

  /** Null while the browser has taken the context away. */
  async thumbnail(): Promise<HTMLCanvasElement | null> {
    await this.#wallHung;
    // Twice as large, so that thin lines are smoothed as it shrinks.
    const drawn = this.#draw(thumbSize, 2, this.#fitting(thumbSize));
    const thumb = drawn && canvasOf(drawn, thumbSize);
    this.#drawSoon();
    return thumb;
  }

  #fitting({ width, height }: Size): Camera {
    const [mapWidth, mapHeight] = this.#draft.step.value.sheet.size;
    const zoom = marginShare * Math.min(width / mapWidth, height / mapHeight);
    // What height is to spare goes to the sky, for the most part: there is only custard below.
    return { centre: [mapWidth / 2, mapHeight / 2 - (height / zoom - mapHeight) * 0.3], zoom };
  }

  async #hangWall(picture: string): Promise<void> {
    const image = picture ? await loadImage(picture).catch(() => null) : null;
    if (picture !== this.#draft.wall.peek().picture) return;
    const { width, height, data } = image ? pixelsOf(image) : new ImageData(1, 1);
    this.#gouter.call("setBackground", { width, height }, new Uint8Array(data.buffer));
    this.#drawSoon();
  }

  #drawSoon(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#draw(this.size.peek(), Math.min(devicePixelRatio, highestDensity), this.camera.peek());
    });
  }

  #draw(size: Size, density: number, { centre, zoom }: Camera): HTMLCanvasElement | null {
    const gl = this.gl.peek();
    if (gl?.state.peek() !== "ready") return null;
    const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
    const canvas = gl.element;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#gouter.call("setScreen", {
      width,
      height,
      density,
      reducedMotion: true,
      language: language.peek(),
    });
    this.#gouter.call("aimAtDraft", { centre, zoom: zoom * density });
    this.#gouter.frame(0);
    return canvas;
  }
}
