// The style, quality and camera in use. They change behind a curtain, and the game never knows.
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Board, Manner } from "games/gardiens/web/game/state/board";
import { after } from "games/gardiens/web/game/state/cycle";
import { type Era, eras } from "games/gardiens/web/module/types";
import { options } from "games/gardiens/web/store/options";
import { chosenQuality } from "web/options/options";

/** An option that an era ignores is left at its default, so that changing it rebuilds nothing. */
function mannerOf(era: Era): Manner {
  const [quality, { camera }] = [chosenQuality.value, options.value];
  return { era, quality: era === "pixel" ? "full" : quality, viewpoint: era === "voxel" ? camera : "game" };
}

function afterNextPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}

export class Staging {
  readonly #wantedEra: Signal<Era>;
  readonly #drawn: Signal<Manner>;
  /** The one on the screen. */
  readonly era = computed(() => this.#drawn.value.era);
  readonly #isBehind = computed(
    () => JSON.stringify(mannerOf(this.#wantedEra.value)) !== JSON.stringify(this.#drawn.value),
  );

  /** `curtain` holds a canvas, which shows the last picture while the next is built. */
  constructor(
    readonly board: Board,
    readonly curtain: HTMLElement,
    era: Era,
  ) {
    this.#wantedEra = signal(era);
    this.#drawn = signal(mannerOf(era));
    this.#catchUp();
    effect(() => {
      if (this.#isBehind.value) untracked(() => this.#change());
    });
    curtain.addEventListener("animationend", ({ target }) => {
      if (target === curtain) curtain.dataset.state = "away";
    });
  }

  nextStyle(): void {
    this.#wantedEra.value = after(this.#wantedEra.value, eras);
  }

  nextCamera(): void {
    options.change({ camera: options.value.camera === "game" ? "cinema" : "game" });
  }

  #change(): void {
    const still = this.curtain.querySelector("canvas");
    const picture = this.board.gl.element;
    // A WebGL canvas can only be copied in the task that drew it.
    this.board.gardiens.frame(0);
    if (still) [still.width, still.height] = [picture.width, picture.height];
    still?.getContext("2d")?.drawImage(picture, 0, 0);
    this.curtain.dataset.state = "down";
    afterNextPaint(() => {
      this.#catchUp();
      this.curtain.dataset.state = "lifting";
    });
  }

  #catchUp(): void {
    const manner = mannerOf(this.#wantedEra.value);
    document.documentElement.dataset.era = manner.era;
    batch(() => {
      this.#drawn.value = manner;
      this.board.drawIn(manner);
    });
  }
}
