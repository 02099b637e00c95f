// Where spells are cast: a night of one colour, 160 by 120, with a skyline in two depths.

import { at, darker, dot, glow, lighter, rising, sinking, wisp } from "games/duel/web/art/kit/brush";
import { all, flat, line, mix, paired, type Svg, scatter, spot, times } from "web/drawing/svg";

const fir = "M0-40 6-27H3l7 13H6l8 14h-28l8-14h-4l7-13h-3Z";
const grave = ["M-6 0v-13c0-8 12-8 12 0V0Z", "M-2 0v-14h-5v-4h5v-6h4v6h5v4H2V0Z"];

/** Each draws one row of its skyline, standing on y = 0, differently for each seed. */
const skylines = {
  firs: (colour, seed) =>
    times(10, (n) =>
      at(
        [n * 18 + scatter(n, seed) * 10 - 6, 2, 0.5 + Math.abs(n - 4.5) * 0.16 + scatter(n, seed + 1) * 0.35],
        flat(fir, colour),
      ),
    ),
  peaks: (colour, seed) =>
    flat(
      `M-10 4${times(9, (n) => `L${n * 22 - 12 + scatter(n, seed) * 10} ${-(n % 2 ? 20 : 6) - scatter(n, seed + 1) * 20}`)}L170 4Z`,
      colour,
    ),
  ruins: (colour, seed) =>
    times(5, (n) =>
      at(
        [n * 38 + scatter(n, seed) * 20 - 8, 2, 0.55 + scatter(n, seed + 1) * 0.5],
        flat(
          n % 2 ? "M-14 0v-34l5-3v-5l9-4 14 9V0H8v-22q-8-16-16 0V0Z" : "M-7 0v-38h-3L0-58l10 20H7V0Z",
          colour,
        ),
      ),
    ),
  graves: (colour, seed) =>
    times(7, (n) =>
      at(
        [n * 25 + scatter(n, seed) * 14, 2, 0.7 + scatter(n, seed + 1) * 0.5, scatter(n, seed + 2) * 24 - 12],
        flat(grave[n % 2] ?? "", colour),
      ),
    ),
  dunes: (colour, seed) =>
    flat(
      `M-10 4V-8q30 ${-10 - scatter(0, seed) * 30} 70 0t60-4q24 ${-scatter(1, seed) * 26} 50-6V4Z`,
      colour,
    ),
  trunks: (colour, seed) =>
    times(6, (n) =>
      at(
        [n * 34 + scatter(n, seed) * 22 - 14, 2, n % 2 ? 1 : -1],
        flat("M-8 0q6-8 5-50l-12-22-3-30 7 28 8 12-1-40h7l1 30 10-14 2-16 2 18L4-62Q2-10 9 0Z", colour),
      ),
    ),
} satisfies Record<string, (colour: string, seed: number) => Svg>;

export type Skyline = keyof typeof skylines;

/** Darkened alone, a warm colour turns to mud: its shadows go by way of plum. */
function shaded(colour: string, share: number): string {
  const [red = 0, , blue = 0] = [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  const warmth = Math.min(Math.max(red - blue, 0) / 110, 1);
  return darker(mix(colour, "#8820a0", warmth * share * 0.85), share);
}

const fern = (colour: string) =>
  times(6, (n) => wisp([0, 4, n * 2, -14, n * 5 - 2, n * 3 - 30, n * 6 + 2, n * 5 - 32], 3.6, colour));

export function starrySky(colour: string, seed = 0): Svg {
  return all(
    flat("M0 0h160v120H0Z", shaded(colour, 0.82)),
    rising("M0-10h160v100H0Z", shaded(colour, 0.4)),
    flat("M0 89.5h160V120H0Z", shaded(colour, 0.4)),
    rising("M0 36h160v84H0Z", shaded(colour, 0.05)),
    times(26, (n) =>
      dot(
        scatter(n, seed) * 160,
        scatter(n, seed + 1) * 80,
        0.25 + scatter(n, seed + 2) * 0.45,
        lighter(colour, 0.7),
      ),
    ),
  );
}

export function soil(colour: string, y: number, seed = 0): Svg {
  const edge = `M0 ${y + 2}Q80 ${y - 5} 160 ${y + 2}V120H0Z`;
  return all(
    flat(edge, shaded(colour, 0.85)),
    sinking(edge, shaded(colour, 0.55)),
    times(12, (n) => {
      const [x, depth] = [scatter(n, seed + 5) * 160, y + 5 + scatter(n, seed + 6) * (115 - y)];
      return n % 2
        ? spot(x, depth, 3, 0.9, shaded(colour, 0.42))
        : line(`M${x} ${depth}l-2-3m3 3v-4m1 4 2-3`, 0.6, shaded(colour, 0.35));
    }),
  );
}

/** `behind` is seen between the sky and the skyline: a moon, a cloud. */
export function setting(colour: string, skyline: Skyline, horizon = 92, behind: Svg = ""): Svg {
  const seed = (Number.parseInt(colour.slice(1), 16) % 97) + horizon;
  return all(
    starrySky(colour, seed),
    behind,
    at(
      [0, horizon - 7],
      skylines[skyline](shaded(colour, 0.55), seed),
      flat("M0 1h160v12H0Z", shaded(colour, 0.55)),
    ),
    rising(`M0 ${horizon - 26}h160v30H0Z`, shaded(colour, 0.15)),
    at([0, horizon + 1], skylines[skyline](shaded(colour, 0.76), seed + 9)),
    soil(colour, horizon, seed),
    at([80, 120], paired(at([-82, 0], fern(shaded(colour, 0.92))))),
  );
}

export const fullMoon = (x: number, y: number, radius: number, colour = "#f6ecc8") =>
  at(
    [x, y, radius / 20],
    glow(0, 0, 46, colour),
    dot(0, 0, 20, colour),
    ...[
      [-7, -7, 4],
      [8, 3, 5],
      [-4, 10, 2.5],
      [6, -11, 2],
    ].map(([cx = 0, cy = 0, size = 0]) => dot(cx, cy, size, darker(colour, 0.1))),
  );
