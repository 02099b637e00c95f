// The canvas that fills the window: its size, its look, and what the last frame showed on it.
import { computed, effect, signal } from "@preact/signals";
import type { Duel } from "games/duel/web/module/duel";
import type { Glance, Screen, Weather } from "games/duel/web/module/types";
import { Portraits } from "games/duel/web/scene/portraits";
import { options } from "games/duel/web/store/options";
import { canvasSize } from "web/module/canvas_size";
import { GlCanvas } from "web/module/gl_canvas";
import { chosenQuality, isMotionReduced } from "web/options/options";

export const weather = computed((): Weather => {
  const { heading, wind, gusts, rain, fog } = options.value;
  return { heading: heading / 100, wind: wind / 100, gusts: gusts / 100, rain: rain / 100, fog: fog / 100 };
});

export class Scene {
  readonly gl: GlCanvas<Duel>;
  readonly portraits: Portraits;
  /** Changes at every frame: only small components follow it. */
  readonly glance;
  /** Where the interface leaves room for the board. */
  readonly insets = signal<Screen["insets"]>({ left: 0, top: 0, right: 0, bottom: 0 });

  constructor(
    readonly duel: Duel,
    canvas: HTMLCanvasElement,
  ) {
    effect(() => {
      duel.call("setLook", {
        style: options.value.style,
        weather: weather.value,
        isEconomy: chosenQuality.value === "economy",
        isMotionReduced: isMotionReduced.value,
        speed: options.value.speed,
      });
    });
    effect(() => {
      const { width, height, density } = canvasSize.value;
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      duel.call("setScreen", { width, height, density, insets: this.insets.value });
    });
    this.gl = new GlCanvas(duel, canvas);
    this.portraits = new Portraits(duel);
    this.glance = signal<Glance>(duel.glance());
  }

  tick(seconds: number, draw: boolean): void {
    if (draw && this.gl.state.peek() === "ready") this.portraits.paintSome();
    this.duel.frame(seconds, draw);
    this.glance.value = this.duel.glance();
  }
}
