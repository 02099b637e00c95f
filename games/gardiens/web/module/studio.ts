// Portraits, parades and emblems, as signals. Pixel art is ready at once. The other eras' pictures
// are taken one at a time, between the browser's other tasks.
import { effect, type Signal, signal } from "@preact/signals";
import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { EmblemRequest, Era, Picture, PortraitRequest } from "games/gardiens/web/module/types";
import type { GlCanvas } from "web/module/gl_canvas";

export type Subject =
  | ({ kind: "portrait" | "parade" } & Omit<PortraitRequest, "era" | "side">)
  | ({ kind: "emblem" } & Omit<EmblemRequest, "era" | "side">);

/** One frame or more, all of one size; none for an unknown character. */
export interface Film {
  era: Era;
  frames: Picture[];
}

interface Order {
  subject: Subject;
  era: Era;
  side: number;
  film: Signal<Film | undefined>;
}

/** Sides are rounded up to a multiple of it, so that frames of near sizes share a picture. */
const sideStep = 32;

export class Studio {
  readonly #orders = new Map<string, Order>();
  readonly #waiting = new Set<Order>();
  #isScheduled = false;

  constructor(readonly gl: GlCanvas<Gardiens>) {
    effect(() => {
      if (gl.state.value !== "ready") return;
      // A picture taken as the context went is blank, and nothing tells which.
      for (const order of this.#orders.values()) this.#waiting.add(order);
      this.#schedule();
    });
  }

  /** Undefined until it is taken. `size` is in CSS pixels. Without WebGL 2, every era gets pixel art. */
  film(subject: Subject, wantedEra: Era, size: number): Film | undefined {
    const era = this.gl.state.value === "missing" ? "pixel" : wantedEra;
    const side = era === "pixel" ? 0 : Math.ceil((size * devicePixelRatio) / sideStep) * sideStep;
    const key = JSON.stringify([subject, era, side]);
    const order = this.#orders.get(key) ?? this.#order(subject, era, side);
    this.#orders.set(key, order);
    return order.film.value;
  }

  #order(subject: Subject, era: Era, side: number): Order {
    if (era === "pixel") return { subject, era, side, film: signal(this.take(subject, era, side)) };
    const order: Order = { subject, era, side, film: signal(undefined) };
    this.#waiting.add(order);
    this.#schedule();
    return order;
  }

  /** At once, and not kept. `side` is in pixels. */
  take(subject: Subject, era: Era, side: number): Film {
    const gardiens = this.gl.module;
    if (subject.kind === "parade") return { era, frames: gardiens.parade({ ...subject, era, side }) };
    const picture =
      subject.kind === "emblem"
        ? gardiens.emblem({ ...subject, era, side })
        : gardiens.portrait({ ...subject, era, side });
    return { era, frames: picture ? [picture] : [] };
  }

  #schedule(): void {
    if (this.#isScheduled || this.#waiting.size === 0) return;
    this.#isScheduled = true;
    setTimeout(() => {
      this.#isScheduled = false;
      const [order] = this.#waiting;
      if (!order || this.gl.state.value !== "ready") return;
      this.#waiting.delete(order);
      this.#schedule();
      order.film.value = this.take(order.subject, order.era, order.side);
    });
  }
}
