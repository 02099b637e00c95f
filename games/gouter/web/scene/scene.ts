// The canvas that fills the window: its size, its wall, and what the last frame showed on it.
import { effect, signal } from "@preact/signals";
import type { Gouter } from "games/gouter/web/module/gouter";
import type { FighterGlance, Glance, Pixel } from "games/gouter/web/module/types";
import { mapPicture } from "games/gouter/web/party/host";
import { loadImage, pixelsOf } from "games/gouter/web/scene/pixels";
import { language } from "web/language";
import { canvasSize } from "web/module/canvas_size";
import { GlCanvas } from "web/module/gl_canvas";
import { isMotionReduced } from "web/options/options";

export class Scene {
  readonly gl: GlCanvas<Gouter>;
  /** Changes at every frame: components follow a `computed` of it. */
  readonly glance = signal<Glance | null>(null);
  #map = "";

  constructor(
    readonly gouter: Gouter,
    canvas: HTMLCanvasElement,
  ) {
    this.gl = new GlCanvas(gouter, canvas);
    effect(() => {
      const size = canvasSize.value;
      Object.assign(canvas, { width: size.width, height: size.height });
      gouter.call("setScreen", {
        ...size,
        reducedMotion: isMotionReduced.value,
        language: language.value,
      });
    });
  }

  tick(seconds: number, draw: boolean): void {
    this.gouter.frame(seconds, draw);
    this.glance.value = this.gouter.glance();
    this.gl.element.classList.toggle("blank", this.glance.peek() === null);
  }

  async showWallOf(map: string): Promise<void> {
    if (map === this.#map) return;
    this.#map = map;
    // A map need not have one.
    const wall = await loadImage(mapPicture(map, "background"))
      .then(pixelsOf)
      .catch(() => undefined);
    if (map !== this.#map) return;
    if (!wall) this.gouter.call("clearBackground", {});
    else
      this.gouter.call(
        "setBackground",
        { width: wall.width, height: wall.height },
        new Uint8Array(wall.data.buffer),
      );
  }

  fighterAt(seat: number | null): FighterGlance | undefined {
    return this.glance.value?.fighters.find((fighter) => fighter.seat === seat);
  }

  toCss([x, y]: Pixel): Pixel {
    const { density } = canvasSize.peek();
    return [x / density, y / density];
  }

  /** In CSS pixels. */
  centreOf(seat: number | null): Pixel | undefined {
    const fighter = this.fighterAt(seat);
    return fighter && this.toCss(fighter.centre);
  }
}
