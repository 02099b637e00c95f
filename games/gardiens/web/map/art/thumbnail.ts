// A level seen from high above: its own path, pedestals, ponds and castle.
import { ramps } from "games/gardiens/web/map/art/props";
import { type Color, chance, dithered, flat, ink, noise, Sheet } from "games/gardiens/web/map/art/sheet";
import type { Ambiance, Level, Point } from "games/gardiens/web/module/types";

const daylight: Record<Ambiance, [tint: Color, share: number]> = {
  midi: [0xffffff, 0],
  doree: [0xff9a3c, 0.2],
  aube: [0xe8b8e8, 0.25],
  nuit: [0x141c58, 0.5],
};

function pointsAlong(corners: Point[]): Point[] {
  return corners.slice(1).flatMap((to, index) => {
    const from = corners[index] ?? to;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)) + 1;
    return Array.from({ length: steps + 1 }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    }));
  });
}

function keep(): Sheet {
  const sheet = new Sheet(11, 12);
  sheet.rect(0, 5, 11, 7, (x) => flat(ramps.stone, x % 7 === 3 ? 0.3 : 0.8 - x / 40));
  for (const x of [2, 9]) sheet.cone(x, 1, 2.5, 5, ramps.tiles);
  sheet.rect(4, 8, 3, 4, flat(ramps.wood, 0));
  return sheet.outlined();
}

export function paintThumbnail(level: Level, width: number, height: number): Sheet {
  const sheet = new Sheet(width, height);
  const cell = Math.min(width / (level.width + 1), height / (level.height + 1));
  const place = ({ x, y }: Point) => ({
    x: Math.round(width / 2 + (x - level.width / 2) * cell),
    y: Math.round(height / 2 + (y - level.height / 2) * cell),
  });
  const path = pointsAlong(level.path.map(place));
  const pedestals = level.pedestals.map(place);
  const ponds = level.ponds.map(({ at, radius }) => ({ ...place(at), radius: radius * cell }));
  const castle = place(level.castle);

  sheet.fill((x, y) => dithered([0x4a9440, 0x5ca845, 0x74ba4c], noise(x / 14, y / 10), x, y));
  for (const { x, y, radius } of ponds) {
    sheet.ellipse(x, y, radius + 1, radius + 1, 0xd4a868);
    sheet.ellipse(x, y, radius, radius, (px, py) => flat(ramps.water, Math.hypot(px - x, py - y) / radius));
  }
  for (const { x, y } of path) sheet.rect(x - 3, y - 3, 6, 6, 0x96643f);
  for (const { x, y } of path) sheet.rect(x - 2, y - 2, 4, 4, 0xe8c687);

  const taken = [...path, ...pedestals, castle];
  for (let row = 0; row * 4 < height + 4; row++) {
    for (let column = 0; column * 5 < width + 5; column++) {
      const [x, y] = [column * 5 - chance(column, row) * 4, row * 4];
      const isNear = (at: Point, reach: number) => Math.hypot(at.x - x, at.y - y) < reach;
      if (taken.some((at) => isNear(at, 9)) || ponds.some((pond) => isNear(pond, pond.radius + 4))) continue;
      if (noise(x / 12, y / 12, path.length) < 0.42) continue;
      sheet.ellipse(x + 0.5, y + 1, 3.5, 3.5, 0x1c4438);
      sheet.ellipse(x, y, 3, 3, (px, py) => flat(ramps.leaves, 0.5 - (px - x + py - y) / 9));
    }
  }

  sheet.fill(sheet.glaze(...daylight[level.ambiance]));
  for (const { x, y } of pedestals) {
    sheet.ellipse(x, y + 0.5, 3, 3, ink);
    sheet.ellipse(x, y, 2, 2, (_, py) => flat(ramps.stone, py < y ? 1 : 0.5));
  }
  sheet.stamp(keep(), castle.x - 6, castle.y - 9);
  return sheet;
}
