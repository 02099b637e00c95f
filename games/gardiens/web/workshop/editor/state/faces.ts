import type { Gardiens } from "games/gardiens/web/module/gardiens";

/** The characters' pixel portraits, as addresses that HTML and SVG can both show. */
export class Faces {
  readonly #addresses = new Map<string, string | undefined>();

  constructor(readonly gardiens: Gardiens) {}

  /** Undefined for an unknown character. */
  of(character: string, level = 1): string | undefined {
    const key = `${character} ${level}`;
    if (!this.#addresses.has(key)) this.#addresses.set(key, this.#take(character, level));
    return this.#addresses.get(key);
  }

  #take(character: string, level: number): string | undefined {
    const picture = this.gardiens.portrait({ character, level, era: "pixel", side: 0 });
    if (!picture) return undefined;
    const { width, height, pixels } = picture;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(new ImageData(pixels, width), 0, 0);
    return canvas.toDataURL();
  }
}
