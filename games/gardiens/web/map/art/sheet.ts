// A small surface to paint pixel art on, for the decoration of the map of eras.
import type { Picture } from "games/gardiens/web/module/types";

/** 0xRRGGBB */
export type Color = number;

/** Shades of one material, from the darkest. */
export type Ramp = readonly Color[];

/** The colour at a pixel, or none to leave it alone. */
type Brush = Color | ((x: number, y: number) => Color | undefined);

export const ink: Color = 0x2b1a24;

export class Sheet implements Picture {
  readonly pixels: Uint8ClampedArray<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint8ClampedArray(width * height * 4);
  }

  #offset(x: number, y: number): number | undefined {
    const inside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return inside ? (Math.floor(y) * this.width + Math.floor(x)) * 4 : undefined;
  }

  colorAt(x: number, y: number): Color | undefined {
    const at = this.#offset(x, y);
    if (at === undefined || !this.pixels[at + 3]) return undefined;
    return ((this.pixels[at] ?? 0) << 16) | ((this.pixels[at + 1] ?? 0) << 8) | (this.pixels[at + 2] ?? 0);
  }

  has(x: number, y: number): boolean {
    return this.colorAt(x, y) !== undefined;
  }

  dot(x: number, y: number, color: Color | undefined): void {
    const at = this.#offset(x, y);
    if (at === undefined || color === undefined) return;
    this.pixels[at] = color >> 16;
    this.pixels[at + 1] = (color >> 8) & 255;
    this.pixels[at + 2] = color & 255;
    this.pixels[at + 3] = 255;
  }

  rect(left: number, top: number, width: number, height: number, brush: Brush): void {
    for (let y = Math.floor(top); y < Math.floor(top) + height; y++) {
      for (let x = Math.floor(left); x < Math.floor(left) + width; x++) {
        this.dot(x, y, typeof brush === "number" ? brush : brush(x, y));
      }
    }
  }

  fill(brush: Brush): void {
    this.rect(0, 0, this.width, this.height, brush);
  }

  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, brush: Brush): void {
    this.rect(centreX - radiusX, centreY - radiusY, 2 * radiusX + 2, 2 * radiusY + 2, (x, y) => {
      if (Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) > 1) return undefined;
      return typeof brush === "number" ? brush : brush(x, y);
    });
  }

  /** Point up, its left side lit. */
  cone(centreX: number, top: number, radius: number, height: number, ramp: Ramp): void {
    this.rect(centreX - radius, top, 2 * radius + 1, height, (x, y) => {
      const across = (x + 0.5 - centreX) / (((y - top + 1) / height) * radius + 0.2);
      return Math.abs(across) <= 1 ? flat(ramp, 0.5 - across / 2) : undefined;
    });
  }

  stamp(other: Sheet, left: number, top: number): void {
    const [x0, y0] = [Math.floor(left), Math.floor(top)];
    this.rect(x0, y0, other.width, other.height, (x, y) => other.colorAt(x - x0, y - y0));
  }

  /** A brush that tints what is already painted. */
  glaze(color: Color, share: number): Brush {
    return (x, y) => {
      const under = this.colorAt(x, y);
      return under === undefined ? undefined : mix(under, color, share);
    };
  }

  /** A copy, one pixel larger all round, with a line round what is painted. */
  outlined(color: Color = ink): Sheet {
    const copy = new Sheet(this.width + 2, this.height + 2);
    const touches = (x: number, y: number) =>
      this.has(x - 1, y) || this.has(x + 1, y) || this.has(x, y - 1) || this.has(x, y + 1);
    copy.fill((x, y) => this.colorAt(x - 1, y - 1) ?? (touches(x - 1, y - 1) ? color : undefined));
    return copy;
  }
}

export function mix(from: Color, to: Color, share: number): Color {
  const channel = (shift: number) =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The shade for a `light` from 0 to 1. */
export function flat(ramp: Ramp, light: number): Color {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(light * ramp.length)))] ?? ink;
}

const bayer = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Like `flat`, with a dithered seam between shades. */
export function dithered(ramp: Ramp, light: number, x: number, y: number): Color {
  const threshold = (bayer[(y & 3) * 4 + (x & 3)] ?? 0) / 15 - 0.5;
  return flat(ramp, light + threshold / (2 * ramp.length));
}

/** From 0 to 1, always the same for the same whole numbers. */
export function chance(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed + 1, 1442695041);
  bits = Math.imul(bits ^ (bits >>> 13), 1274126177);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** `chance`, smoothed between whole numbers. */
export function noise(x: number, y: number, seed = 0): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const blend = (from: number, to: number, share: number) =>
    from + (to - from) * share * share * (3 - 2 * share);
  const along = (line: number) =>
    blend(chance(column, line, seed), chance(column + 1, line, seed), x - column);
  return blend(along(row), along(row + 1), y - row);
}
