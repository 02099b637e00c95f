// The campsite behind the game, 640 by 360. All that catches the eye stays above y = 88.

import { flower, gerard, head, josiane, keith, papi, person } from "games/camping/web/art/kit/campers";
import { briefs, car, caravan, parasol, pennant, tent } from "games/camping/web/art/kit/gear";
import {
  at,
  blue,
  box,
  brown,
  cream,
  dot,
  forest,
  green,
  halftone,
  lime,
  orange,
  panel,
  pink,
  puffs,
  red,
  sand,
  shape,
  sky,
  teal,
  tube,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import { pine, rays, tuft } from "games/camping/web/art/kit/scenery";
import { all, flat, line, mix, type Svg, scatter, tag, times } from "web/drawing/svg";

const roof =
  shape("M-56-44-46-62H46L56-44Z", orange) + times(9, (n) => line(`M${n * 10 - 40}-60l${n - 4} 14`, 1, red));

const reception = all(
  box(-48, -46, 96, 46, cream),
  roof,
  box(-38, -34, 42, 20, sky),
  at([-17, -21, 0.55, 20], head(papi, "shut", "round")),
  box(-42, -15, 50, 5, brown),
  box(18, -34, 20, 34, teal),
  box(-26, -80, 52, 17, white, 5),
  // One star out of three, and it is coming off.
  at([-14, -69, 1, 20], shape("M0-8 2-2h6L3 2l2 6-5-4-5 4 2-6-5-4h6Z", yellow)),
  dot(2, -72, 1.4),
  dot(15, -72, 1.4),
  tube("M56-16 108-34", 3, white),
  line("M66-19.5l8-2.8M86-26.4l8-2.8", 3, red),
  box(52, -20, 8, 20, red),
);

const sanitaryBlock = all(
  box(-50, -46, 100, 46, white),
  roof,
  times(3, (n) => box(n * 30 - 41, -36, 22, 31, [teal, pink, teal][n] ?? teal) + dot(n * 30 - 30, -27, 3)),
  line("M-4-4v4h-3M4-4v4h3", 2.4),
  ...[gerard, josiane, keith].map((camper, n) =>
    at(
      [66 + n * 23, 2, 0.48],
      person(camper, { eyes: "squeezed", mouth: "wobbly" }),
      box(-8, -36, 16, 14, pink),
    ),
  ),
);

const washing = all(
  line("M-40 0V-40M40 0V-40M-40-38q40 10 80 0", 2),
  at([-20, -35], briefs(white)),
  at([16, -35], briefs(pink)),
);

const grass = mix(green, lime, 0.45);
const bush =
  puffs(green, [-9, -4, 6], [0, -7, 8], [9, -4, 6]) + dot(-4, -8, 1.6, pink) + dot(6, -5, 1.6, pink);
const pineAt = (x: number, scale: number) => at([x, 82, scale], pine);

/** A paler, thinner outline keeps the scenery behind the game. */
const distant = (...parts: Svg[]) => tag("g", { stroke: "#7a4a3a", "stroke-width": 1 }, ...parts);

export const campsite = distant(
  flat("M0 0h640v60H0Z", "#ffc45e"),
  at([454, 31, 2], rays("#ffd884")),
  halftone("M0 20q320 24 640 0v26H0Z", "#ff9f6b"),
  panel("M-4 46V26q34-14 70 4 20 2 44 16ZM644 46V22q-40-6-66 12-20 2-34 12Z", "#c98bb0"),
  panel("M-4 43H644v30H-4Z", teal),
  halftone("M0 44h640v8H0Z", blue),
  times(22, (n) => line(`M${n * 30 + scatter(n, 1) * 12} ${50 + scatter(n, 2) * 9}q2-2 4 0t4 0`, 0.9, white)),
  tag("path", {
    d: `M-4 64${"q20-5 40 0t40 0".repeat(9)}v30H-4Z`,
    fill: sand,
    stroke: white,
    "stroke-width": 3,
  }),
  ...[red, blue, pink, orange].map((colour, n) =>
    at([232 + n * 58, 73 + (n % 2) * 2, 0.36], parasol(colour)),
  ),
  panel("M-4 78Q160 74 320 80T644 77V364H-4Z", grass),
  times(8, (n) => flat(`M${n * 80 + 20} 82h40l${(n - 3.25) * 34} 280h-57Z`, mix(grass, lime, 0.3))),
  halftone("M0 250q60 90 320 96 260-6 320-96v110H0Z", mix(grass, forest, 0.4)),
  times(60, (n) => tuft(scatter(n, 3) * 640, 98 + scatter(n, 4) * 260, mix(grass, forest, 0.4))),
  times(22, (n) => at([scatter(n, 5) * 640, 100 + scatter(n, 6) * 256, 0.6], flower(0, 0, cream))),
  pineAt(22, 1.05),
  pineAt(70, -0.8),
  pineAt(566, 0.85),
  pineAt(620, -1.1),
  at([48, 86, 0.42], caravan(orange)),
  at([142, 84, 0.52], reception),
  at([142, 42, 0.5], pennant(red)),
  at([212, 86, -0.4], car(yellow)),
  at([466, 84, 0.52], sanitaryBlock),
  at([560, 86, 0.42], washing),
  at([604, 87, 0.45], tent(yellow)),
  ...[6, 98, 424].map((x) => at([x, 86, 0.8], bush)),
);

export const sailboat = all(
  shape("M1-5V-30Q14-18 16-5Z", white),
  shape("M-2-5V-24L-13-5Z", red),
  shape("M-16-3H18L12 4H-11Z", yellow),
);

export const distantGulls = line("M-18 0q5-6 9 0 4-6 9 0M5-8q4-5 7 0 3-5 7 0", 1.6);
