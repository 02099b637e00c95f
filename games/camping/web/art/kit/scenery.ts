// Skies, grounds and comic-strip signs. A setting fills a picture of 160 by 120.

import {
  at,
  ball,
  blue,
  brown,
  cream,
  dot,
  forest,
  green,
  halftone,
  ink,
  lime,
  night,
  orange,
  panel,
  puffs,
  sand,
  shadowOf,
  shape,
  sky,
  teal,
  tube,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import { all, around, flat, line, mix, type Svg, scatter, starPath, times } from "web/drawing/svg";

export const rays = (colour: string) => around(14, flat("M0 0-28-250h56Z", colour));

export const sunburst = (colour: string, x = 80, y = 70) =>
  all(
    flat("M0 0h160v120H0Z", colour),
    at([x, y], rays(mix(colour, cream, 0.3))),
    halftone("M0 0h62Q14 10 0 56ZM160 0h-40q32 8 40 44Z", mix(colour, shadowOf(colour), 0.6)),
  );

export const ground = (colour: string, y: number) =>
  panel(`M-4 ${y + 2}Q80 ${y - 5} 164 ${y + 2}V124H-4Z`, colour) +
  halftone("M0 108q80 14 160-6v18H0Z", shadowOf(colour));

export const tuft = (x: number, y: number, colour = green) =>
  line(`M${x - 3} ${y}l-1-3m4 3v-5m3 5 2-3`, 1.2, colour);

export const lawn = (skyColour: string, y = 92) =>
  all(sunburst(skyColour), ground(lime, y), tuft(10, y + 13), tuft(148, y + 11), tuft(128, 116));

export const beach = (skyColour = sky, y = 86) =>
  all(
    sunburst(skyColour, 80, y - 20),
    panel(`M-4 ${y - 20}H164v30H-4Z`, teal),
    times(6, (n) => line(`M${n * 29 - 2} ${y - 13 + (n % 2) * 5}q3-3 6 0t6 0`, 1.2, white)),
    ground(sand, y),
  );

export const nightfall = (y = 94) =>
  all(
    flat("M0 0h160v120H0Z", night),
    halftone(`M0 ${y - 34}q80 22 160 0v40H0Z`, mix(night, blue, 0.7)),
    times(18, (n) => dot(scatter(n, 1) * 160, scatter(n, 2) * 66, 0.6 + scatter(n, 3) * 0.6, cream)),
    ground(forest, y),
  );

export const moon = shape("M2-12A12 12 0 1 0 12 4 10 10 0 0 1 2-12Z", yellow);

export const sun = all(
  panel(starPath(12, 20, 14), orange),
  ball(0, 0, 12.5, yellow),
  panel("M-11-4H11Q10 3 5 2 2 2 1-2h-2Q-2 2-5 2-10 3-11-4Z", ink),
  line("M-4 6q5 4 9-1", 1.4),
);

export const cloud = (colour = white) =>
  puffs(colour, [-16, 2, 7], [16, 2, 7], [-6, -4, 10], [7, -2, 9], [0, 3, 7]);

/** An umbrella pine, 70 high. */
export const pine = all(
  tube("M0 0Q5-24-1-50M2-32l13-18M1-36l-14-14", 3.4, brown),
  puffs(forest, [-25, -54, 7], [25, -54, 7], [-14, -58, 10], [14, -58, 10], [0, -61, 12]),
  line("M-19-60q3-4 8-4M-5-66q5-4 10-1M12-62q4-2 8 1", 1.6, lime),
);

export const bang = (colour = yellow) => panel(starPath(9, 16, 9), colour) + flat(starPath(9, 9, 5), white);
export const star = (colour = yellow) => panel(starPath(5, 6, 3), colour);
export const sparkle = flat("M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6", white);
export const bolt = shape("M-2 0h13L5 13h8L-6 40l4-19h-8Z", yellow);
export const heart = (colour: string) => shape("M0 6C-12-2-5-10 0-4 5-10 12-2 0 6Z", colour);
export const note = (colour: string) => shape("M1 2V-13l9 3v5L4-7V3C4 9-6 9-6 4q1-4 7-2Z", colour);
export const zed = (colour = white) => tube("M-5-5H5L-5 5H5", 2.2, colour);
export const query = (colour = white) => tube("M-4-8C-3-15 8-13 4-7L0-2M0 5v.1", 2.4, colour);
export const exclamation = (colour = white) => tube("M0-12v10M0 5v.1", 2.6, colour);

/** Round, with its tail to the lower left. */
export const bubble = (inside: Svg) =>
  panel("M-11 10C-28-2-12-16 2-15 24-14 24 14-2 13L-15 20Z", white) + inside;
