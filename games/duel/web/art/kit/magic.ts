// Fire, light, air and signs. Flames stand on the origin; the rest is centred on it.

import {
  at,
  blood,
  darker,
  dot,
  ember,
  flattened,
  glow,
  gold,
  lighter,
  neon,
  ringPath,
  rising,
  shape,
  sinking,
  white,
  wisp,
} from "games/duel/web/art/kit/brush";
import { all, around, faded, flat, line, type Svg, scatter, starPath, times } from "web/drawing/svg";

const tongue = "M0 0C-15 0-17-12-11-23q1 6 5 7C-9-27-1-31 0-42c9 8 4 16 8 21q4-2 4-7C19-14 14 0 0 0Z";

/** 42 high. */
export const flame = (outer = blood, middle = ember, inner = gold) =>
  all(
    flat(tongue, outer),
    rising(tongue, middle),
    at([0, -0.5, -0.8], flat(tongue, middle), rising(tongue, inner)),
    at([0, -1, 0.55], flat(tongue, inner), rising(tongue, lighter(inner, 0.7))),
    at([0, -1.5, -0.28], flat(tongue, white)),
  );

export const fire = glow(0, -14, 32, ember) + flame();
export const spiritFlame = (colour: string) =>
  glow(0, -14, 30, colour) + flame(darker(colour, 0.25), colour, lighter(colour));

export const twinkle = (colour: string) =>
  glow(0, 0, 6, colour) + flat("M0-5Q.6-.6 5 0 .6.6 0 5-.6.6-5 0-.6-.6 0-5", lighter(colour, 0.8));
export const mote = (colour: string) => glow(0, 0, 3.6, colour) + dot(0, 0, 0.9, lighter(colour, 0.7));

/** Specks and glints in a ring. Draw them before the subject, so that none lands on a face. */
export const sparks = (x: number, y: number, reach: number, colour: string) =>
  times(16, (n) => {
    const [angle, distance] = [n * 2.4 + x, reach * (0.72 + scatter(n, y) * 0.45)];
    const thing = n % 4 ? mote(colour) : twinkle(colour);
    return at(
      [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance * 0.75, 0.5 + scatter(n, x) * 0.6],
      thing,
    );
  });

export const orb = (x: number, y: number, radius: number, colour: string) =>
  glow(x, y, radius * 3.4, colour) + dot(x, y, radius, lighter(colour, 0.3)) + dot(x, y, radius * 0.7, white);

/** An impact, 20 in radius. */
export const burst = (colour: string) =>
  all(
    glow(0, 0, 34, colour),
    at([0, 0, 1, 12], flat(starPath(7, 22, 6), colour)),
    flat(starPath(9, 15, 5.5), lighter(colour)),
    flat(starPath(5, 10, 4), white),
  );

export const beams = (colour: string, count = 12) =>
  faded(0.4, around(count, sinking("M0 0-9 100H9Z", colour)));

export const star = (colour = gold) =>
  glow(0, 0, 20, colour) + flat(starPath(5, 10, 4.6), colour) + flat(starPath(5, 6, 2.6), white);

export const crescent = (colour = gold) => shape("M4-20A20 20 0 1 0 20 7 16 16 0 0 1 4-20Z", colour);

const glyphs = [
  "M0-4v8M-3-2q3 5 6 0M-2 4h4",
  "M-3 3 0-2 3 3ZM0-4.5v.1",
  "M1-4C-5-3-5 3 1 4-2 2-2-2 1-4M3 0v.1",
  "M0-4l3 4-3 4-3-4ZM0 0v.1",
  "M-3-2q1.5-3 3 0t3 0M-3 2q1.5-3 3 0t3 0",
  "M0 0q2-1 2 1C1 5-5 3-3-1q2-4 6-2",
];

/** The path of a made-up rune, 8 high. */
export const glyph = (index: number) => glyphs[index % glyphs.length] ?? "";

/** 40 in radius. */
export const runeCircle = (colour: string) =>
  all(
    glow(0, 0, 56, darker(colour, 0.2)),
    neon(ringPath(0, 0, 40), 1.2, colour),
    neon(ringPath(0, 0, 29), 0.7, colour),
    times(14, (n) =>
      at([0, 0, 1, (n * 360) / 14], at([0, -34.5, 0.8], line(glyph(n), 1.2, lighter(colour, 0.7)))),
    ),
  );

export const groundCircle = (x: number, y: number, radius: number, colour: string) =>
  at([x, y, radius / 40], flattened(0.3, runeCircle(colour)));

/** 40 in radius. */
export const vortex = (colour: string, arms = 6) =>
  around(
    arms,
    wisp([0, 0, 14, -14, 40, -2, 30, 28], 7, `${colour}c0`),
    wisp([2, 0, 14, -12, 36, -4, 33, 18], 2, lighter(colour, 0.7)),
  );

const billows =
  "M-24 13C-36 13-36-2-25-3-26-12-18-16-11-13-8-24 10-23 13-13 21-16 28-9 26-3 37-1 35 13 24 13 18 18 10 17 6 15 0 19-9 18-12 15-16 17-21 16-24 13Z";

/** 64 wide. */
export const cloud = (colour: string) =>
  all(
    flat(billows, lighter(colour, 0.4)),
    at([0.4, 0.9, 0.98], flat(billows, colour), rising(billows, darker(colour, 0.4))),
    line(
      "M-11-11q6 2 5 8-2 4-6 2M13-11q-5 4-2 9M-20 5q5-5 10 0M4 7c1-8 15-8 14 0-1 4-6 3-5 0",
      0.8,
      lighter(colour, 0.3),
    ),
  );

export const snowflake = (colour: string): Svg => around(6, line("M0 0V-10M-3-8l3 2.5 3-2.5", 1, colour));

export const droplet = (colour: string) =>
  shape("M0-7C2-3 4.5-1 4.5 2a4.5 4.5 0 0 1-9 0C-4.5-1-2-3 0-7Z", colour) + dot(-1.6, 1, 1, white);

export const heart = (colour: string) =>
  shape("M0 11C-20-2-9-16 0-6 9-16 20-2 0 11Z", colour) + line("M-9-3q0-4 4-4", 1.2, lighter(colour, 0.8));

export const note = (colour: string) =>
  glow(0, -2, 12, colour) + flat("M1 2V-12q2 3 7 4v4L3-7V3C3 9-6 9-6 4q1-4 7-2Z", lighter(colour));

/** Streaks that trail to the left of the origin. */
export const speed = (length: number, spread: number, colour: string) =>
  times(6, (n) => {
    const [y, x] = [(n / 2.5 - 1) * spread, -((n * 7) % 16)];
    return wisp([x - length, y, x - length / 2, y, x - 8, y, x, y], 1.2 + (n % 3), `${colour}b0`);
  });
