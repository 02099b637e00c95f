// The pixel world, as a floating island with a trail from level to level.
import { boulder, castle, cottage, oak, pine, ramps } from "games/gardiens/web/map/art/props";
import { chance, dithered, flat, ink, mix, noise, Sheet } from "games/gardiens/web/map/art/sheet";
import type { Point } from "games/gardiens/web/module/types";

/** Where the lawn lies, in shares of the picture's height. Trees rise above it and rock hangs below. */
const lawn = { top: 0.05, bottom: 0.82 };

/** From 2, an ellipse, upwards to a rectangle. */
const squareness = 3.6;
const grass = [0x3f8a3f, 0x53a042, 0x6ab448, 0x88c653];
const rock = [0x3f2638, 0x5c3538, 0x80503c, 0xa8724a];
const trail = [0xa8784a, 0xd4a868, 0xe8c687];

/** Where the trail is at `stop`, from 0 to `stops - 1`, in shares of the picture's size. */
export function trailAt(stop: number, stops: number): Point {
  // Each leg leaves its medal sideways and drops on the next from above, clear of the names below them.
  const leg = Math.floor(stop);
  const along = stop - leg;
  const across = Math.sin((along * Math.PI) / 2) + 0.1 * Math.sin(along ** 2 * Math.PI);
  const down =
    along ** 3 + 0.16 * Math.sin(along ** 0.7 * 2 * Math.PI) * (1 - along) - 0.1 * Math.sin(along * Math.PI);
  const progress = stops > 1 ? (leg + down) / (stops - 1) : 0.5;
  return { x: 0.315 + 0.37 * (leg % 2 ? 1 - across : across), y: 0.195 + 0.46 * progress };
}

class IslandPainter {
  readonly sheet: Sheet;
  readonly #trail: Point[] = [];
  /** Where nothing may be planted. */
  readonly #clearings: (Point & { radius: number })[] = [];
  readonly #standing: (Point & { prop: Sheet })[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly stops: number,
  ) {
    this.sheet = new Sheet(width, height);
    for (let stop = 0; stop <= stops - 1; stop += 0.015) this.#trail.push(this.#stopAt(stop));
  }

  #stopAt(stop: number): Point {
    const { x, y } = trailAt(stop, this.stops);
    return { x: x * this.width, y: y * this.height };
  }

  /** Under 1 on the lawn, from 0 at its centre. */
  #outwards(x: number, y: number): number {
    const [u, v] = [x + 0.5, y + 0.5];
    const across = Math.abs((2 * u) / this.width - 1);
    const down = Math.abs((2 * (v / this.height - lawn.top)) / (lawn.bottom - lawn.top) - 1);
    const coast = noise(u / 26, v / 26, squareness * 10) * 0.1 + noise(u / 5, v / 5) * 0.035;
    return (across ** squareness + down ** squareness) ** (1 / squareness) + coast;
  }

  #fromTrail(x: number, y: number): number {
    const squared = this.#trail.reduce(
      (least, at) => Math.min(least, (at.x - x) ** 2 + (at.y - y) ** 2),
      Infinity,
    );
    return Math.sqrt(squared);
  }

  paintRock(): void {
    const { sheet } = this;
    const deepest = this.height * (1 - lawn.bottom) + 4;
    for (let x = 0; x < this.width; x++) {
      let rim = this.height;
      while (rim > 0 && this.#outwards(x, rim) >= 1) rim--;
      if (rim === 0) continue;
      const u = x + 0.5;
      const belly = 1 - Math.abs((2 * u) / this.width - 1) ** 1.5;
      const spikes = Math.abs(noise(u / 7, 0, 3) - 0.5);
      const depth = Math.round(deepest * (0.42 + 0.58 * belly) * (1 - spikes * 0.8));
      const fringe = 2 + chance(x >> 1, 0) * 3;
      sheet.rect(x, rim, 1, depth + 1, (_, y) => {
        const down = y - rim;
        if (down < fringe) return mix(flat(grass, 0), 0x17403f, 0.4);
        return this.#rockAt(x, y, down - fringe, 0.98 - (down / deepest) * 0.7 - (u / this.width) * 0.22);
      });
    }
  }

  #rockAt(x: number, y: number, underGrass: number, light: number) {
    if (underGrass < 2) return flat(rock, 0);
    const facet = noise(x / 4, y / 13, 5) - noise((x - 2) / 4, (y - 1) / 13, 5);
    return dithered(rock, light - 0.1 + facet * 0.9, x, y);
  }

  paintLawn(): void {
    this.sheet.fill((x, y) => {
      if (this.#outwards(x, y) >= 1) return undefined;
      if (this.#outwards(x, y + 1) >= 1 || this.#outwards(x - 1, y - 1) >= 1)
        return mix(flat(grass, 1), 0xfff0a0, 0.3);
      const [u, v] = [x + 0.5, y + 0.5];
      const light = 0.2 + noise(u / 24, v / 15, 8) * 0.65;
      return dithered(grass, light, x, y);
    });
    for (let index = 0; index < (this.width * this.height) / 150; index++) {
      const [x, y] = [chance(index, 1) * this.width, chance(index, 2) * this.height];
      if (this.#outwards(x, y) > 0.92) continue;
      const petal = [0xfff4d6, 0xffd35c, 0xff9db0][index % 9];
      if (petal) this.sheet.rect(x, y - 1, 2, 1, petal);
      else for (const side of [-1, 1]) this.sheet.dot(x + side, y - 1, flat(grass, 0));
      this.sheet.dot(x, y, flat(grass, 0));
    }
  }

  paintTrail(): void {
    const isTrail = (x: number, y: number) =>
      this.#fromTrail(x + 0.5, y + 0.5) < 4.8 + (noise(x / 2, y / 2) - 0.5) * 2;
    this.sheet.rect(this.width * 0.2, 0, this.width * 0.6, this.height * lawn.bottom, (x, y) => {
      if (!isTrail(x, y)) return undefined;
      if (!isTrail(x, y - 1) || !isTrail(x - 1, y) || !isTrail(x + 1, y)) return flat(trail, 0);
      return flat(trail, chance(x >> 1, y, 4) < 0.18 ? 1 : 0.5);
    });
  }

  #paintPond({ x, y }: Point, radius: number): void {
    const outwards = (px: number, py: number) => {
      const [u, v] = [px + 0.5, py + 0.5];
      return Math.hypot(u - x, (v - y) * 1.55) / radius + noise(u / 8, v / 8, 2) * 0.3 - 0.15;
    };
    this.sheet.ellipse(x, y, radius * 1.5, radius * 1.2, (px, py) => {
      if (outwards(px, py) > 1) return outwards(px, py - 2) < 1.08 ? flat(trail, 0.5) : undefined;
      if (outwards(px, py - 2) > 1) return 0x28407e;
      if (chance(px >> 2, py, 6) > 0.93) return 0xc8f2ff;
      return dithered(ramps.water, 0.15 + outwards(px, py) * 0.75, px, py);
    });
  }

  /** One in each bend, across the trail from the level's medal. */
  placeLandmarks(): void {
    const landmarks = [castle(), "pond", cottage(ramps.tiles), "pond"] as const;
    const radius = this.width * 0.08;
    for (let stop = 0; stop < this.stops; stop++) {
      const medal = this.#stopAt(stop);
      const at = { x: this.width * (stop % 2 ? 0.18 : 0.81), y: medal.y + (stop === 0 ? -2 : 8) };
      const landmark = landmarks[stop % landmarks.length];
      if (landmark === "pond") this.#paintPond(at, radius);
      else if (landmark)
        this.#standing.push({ x: at.x, y: Math.max(at.y + 6, landmark.height), prop: landmark });
      this.#clearings.push({ ...medal, radius: 19 }, { x: at.x, y: at.y + 7, radius: radius + 5 });
    }
  }

  /** Thick along the coast, thin inland. */
  plant(): void {
    const plants = [oak(ramps.leaves), pine(), oak(ramps.leaves), pine(), boulder()];
    const spacing = 11;
    for (let row = 0; row * spacing < this.height; row++) {
      for (let column = 0; column * spacing < this.width; column++) {
        const x = (column + (row % 2) / 2 + chance(column, row, 1) * 0.6) * spacing;
        const y = (row + chance(column, row, 2) * 0.6) * spacing;
        const outwards = this.#outwards(x, y);
        const crowded = this.#clearings.some((at) => Math.hypot(at.x - x, at.y - y) < at.radius);
        if (outwards > 0.95 || crowded || this.#fromTrail(x, y - 6) < 15) continue;
        const openFront = y > this.height * 0.66 ? 0.3 : 0;
        if (chance(column, row, 3) > outwards * 1.5 - 0.55 - openFront) continue;
        const prop = plants[Math.floor(chance(column, row, 4) * plants.length)];
        if (prop && y >= prop.height && Math.min(x, this.width - x) > prop.width / 2)
          this.#standing.push({ x, y, prop });
      }
    }
  }

  raiseProps(): void {
    const { sheet } = this;
    this.#standing.sort((a, b) => a.y - b.y);
    for (const { x, y, prop } of this.#standing) {
      sheet.ellipse(x + 3, y - 1, prop.width * 0.48, 3, sheet.glaze(0x173050, 0.3));
    }
    for (const { x, y, prop } of this.#standing) sheet.stamp(prop, x - prop.width / 2, y - prop.height);
  }
}

export function paintIsland(stops: number, width: number, height: number): Sheet {
  const painter = new IslandPainter(width - 2, height - 2, stops);
  painter.paintRock();
  painter.paintLawn();
  painter.paintTrail();
  painter.placeLandmarks();
  painter.plant();
  painter.raiseProps();
  return painter.sheet.outlined(ink);
}
