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
  readonly #waiting = new Set<Sitting>();

  constructor(readonly duel: Duel) {}

  /** Null until it is first painted. The caller follows the style. */
  of(sitter: Sitter): ReadonlySignal<ImageData | null> {
    const key = `${sitter.figure} ${sitter.side} ${sitter.isBust}`;
    const sitting = this.#sittings.get(key) ?? { sitter, picture: signal(null) };
    this.#sittings.set(key, sitting);
    if (sitting.style !== options.value.style) this.#waiting.add(sitting);
    return sitting.picture;
  }

  paintSome(): void {
    const start = performance.now();
    for (const sitting of this.#waiting) {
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
