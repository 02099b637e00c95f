// Pictures of the figures, taken off screen a few at each frame, and again when the style changes.
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Duel } from "games/duel/web/module/duel";
import type { Side, Style } from "games/duel/web/module/types";
import { options } from "games/duel/web/store/options";

export interface Sitter {
  figure: string;
  side: Side;
  isBust: boolean;
}

interface Sitting {
  sitter: Sitter;
  picture: Signal<ImageData | null>;
  /** Of the picture. */
  style?: Style;
}

const sizes = { bust: 128, whole: 448 };
const millisecondsPerFrame = 10;

export class Portraits {
  readonly #sittings = new Map<string, Sitting>();
  /** With the frame at which each was asked for. */
  readonly #waiting = new Map<Sitting, number>();
  #frame = 0;

  constructor(readonly duel: Duel) {}

  /** Null until it is first painted. The caller follows the style. */
  of(sitter: Sitter): ReadonlySignal<ImageData | null> {
    const key = `${sitter.figure} ${sitter.side} ${sitter.isBust}`;
    const sitting = this.#sittings.get(key) ?? { sitter, picture: signal(null) };
    this.#sittings.set(key, sitting);
    if (sitting.style !== options.value.style && !this.#waiting.has(sitting))
      this.#waiting.set(sitting, this.#frame);
    return sitting.picture;
  }

  /** The large ones first, then the latest asked for: those are what the player is looking at. */
  paintSome(): void {
    const start = performance.now();
    this.#frame++;
    const queue = [...this.#waiting].sort(
      ([a, askedA], [b, askedB]) => Number(a.sitter.isBust) - Number(b.sitter.isBust) || askedB - askedA,
    );
    for (const [sitting] of queue) {
      const { sitter } = sitting;
      const size = this.duel.call("portrait", { ...sitter, size: sitter.isBust ? sizes.bust : sizes.whole });
      if (!size) return;
      this.#waiting.delete(sitting);
      sitting.style = options.value.style;
      sitting.picture.value = this.duel.picture(size);
      if (performance.now() - start > millisecondsPerFrame) return;
    }
  }
}
