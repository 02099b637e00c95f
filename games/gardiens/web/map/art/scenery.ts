// What lies behind and beneath the islands: an evening sky, and the road of the parade.
import { type Color, chance, dithered, flat, mix, noise, Sheet } from "games/gardiens/web/map/art/sheet";

const dusk = [
  0x1f1a47, 0x2a2158, 0x3a2868, 0x4f2f76, 0x6a3780, 0x8a4084, 0xac4c82, 0xcc5f7c, 0xe67a72, 0xf79b6a,
  0xffbe70, 0xffdc8c,
];

function paintStars(sky: Sheet): void {
  for (let star = 0; star < sky.width / 5; star++) {
    const [x, y] = [chance(star, 1) * sky.width, chance(star, 2) ** 2 * sky.height * 0.45];
    const glow = sky.glaze(0xfff4d6, 0.25 + chance(star, 3) * 0.3);
    sky.rect(x, y, 1, 1, glow);
    if (star % 9 !== 0) continue;
    sky.rect(x - 1, y, 3, 1, glow);
    sky.rect(x, y - 1, 1, 3, glow);
  }
}

function paintRidge(sky: Sheet, height: number, seed: number, shade: Color, lit: Color): void {
  const crest = (x: number) =>
    sky.height - height * (1 - Math.abs(noise(x / 55, 0, seed) - 0.5) * 1.1) + noise(x / 7, 0, seed) * 4;
  sky.rect(0, sky.height - height, sky.width, height + 1, (x, y) => {
    const depth = y - crest(x);
    if (depth < 0) return undefined;
    const facesLight = crest(x + depth * 0.5 + 3) < crest(x + depth * 0.5 - 3);
    return dithered([shade, lit], facesLight ? 1 - depth / 30 : 0, x, y);
  });
}

function paintForest(sky: Sheet, height: number, color: Color): void {
  for (let x = 0; x < sky.width + 6; x += 5) {
    const tall = height * (0.55 + noise(x / 40, height) * 0.45) + chance(x, height) * 7;
    sky.cone(x + 0.5, Math.round(sky.height - tall), tall / 3, tall + 1, [color]);
  }
}

export function paintSky(width: number, height: number): Sheet {
  const sky = new Sheet(width, height);
  sky.fill((x, y) => {
    const glow = Math.max(0, 1 - Math.hypot((x - width * 0.34) / 190, (y - height + 50) / 110));
    return dithered(dusk, y / (height - 20) + glow * 0.14, x, y);
  });
  paintStars(sky);
  sky.ellipse(width * 0.34, height - 62, 24, 24, 0xffe9a8);
  sky.ellipse(width * 0.34, height - 62, 21, 21, 0xfff8d8);
  paintRidge(sky, 70, 1, 0xc76c80, 0xe88f80);
  paintRidge(sky, 48, 7, 0x8f4c7c, 0xb0607e);
  paintForest(sky, 24, 0x553a6a);
  paintForest(sky, 13, 0x2f3354);
  return sky;
}

export function paintCloud(seed: number, width: number, height: number): Sheet {
  const cloud = new Sheet(width, height);
  const shades = [0x9a4f8c, 0xc06890, 0xe88f94, 0xffc0a0];
  const puffs = 9;
  for (let puff = 0; puff < puffs; puff++) {
    const along = (((puff * 4) % puffs) + 1) / (puffs + 1);
    const radius = height * (0.16 + Math.sin(along * Math.PI) * (0.16 + chance(puff, seed) * 0.26));
    const [x, y] = [along * width, height - radius * 0.7];
    cloud.ellipse(x, y, radius * 1.5, radius, (px, py) => {
      const rim = Math.hypot((px - x - 2) / 1.5, py - y - 2.5) / radius;
      return dithered(shades, rim > 1 ? 0.9 : 0.75 - (py / height) * 0.6, px, py);
    });
  }
  return cloud;
}

export function paintRoad(width: number, height: number): Sheet {
  const grass = [0x24584a, 0x31754a, 0x4a9448, 0x7ab854];
  const road = new Sheet(width, height);
  road.fill((x, y) => {
    const ragged = (seed: number) => noise(x / 2.5, 0, seed) * 3;
    if (y < ragged(1)) return undefined;
    if (y < 5 + ragged(2)) return dithered(grass, 0.95 - y / 14, x, y);
    if (y < 6 + ragged(2)) return 0x96643f;
    if (y < 17 + ragged(3))
      return flat([0xb8875a, 0xd4a36a, 0xd4a36a, 0xe6bd80], 0.1 + noise(x / 3, y, 4) * 0.8);
    const edge = height - 6 + ragged(5) + noise(x / 9, 0) * 3;
    if (y < edge)
      return chance(x, y) > 0.992 ? 0xffe08a : dithered(grass, 0.9 - (y - 17) / (height - 19), x, y);
    return 0x1d1426;
  });
  return road;
}

export function paintSoil(width: number, height: number): Sheet {
  const soil = new Sheet(width, height);
  soil.fill((x, y) =>
    dithered(
      [0x1d1426, 0x2b1c30, 0x382336, 0x462a38],
      Math.min(y / 12, 0.25 + noise(x / 50, y / 11) * 0.7),
      x,
      y,
    ),
  );
  for (let stone = 0; stone < (width * height) / 650; stone++) {
    const [x, y] = [chance(stone, 1) * width, 8 + chance(stone, 2) * height];
    const size = 1.5 + chance(stone, 3) ** 3 * 4;
    const color = stone % 17 === 0 ? 0xb8802f : 0x54405a;
    soil.ellipse(x + 1, y + 1, size * 1.4, size, 0x1d1426);
    soil.ellipse(x, y, size * 1.4, size, (px, py) =>
      mix(color, 0xfff4d6, px - x + (py - y) * 2 < -size ? 0.15 : 0),
    );
  }
  return soil;
}
