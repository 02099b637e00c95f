// The specials and the two endings, 160 by 120, and the back of a card, 100 by 140.

import {
  arm,
  type Camper,
  dede,
  gerard,
  head,
  josiane,
  leg,
  person,
} from "games/camping/web/art/kit/campers";
import { drop, face } from "games/camping/web/art/kit/faces";
import {
  boule,
  briefs,
  caravan,
  cooler,
  crown,
  gnome,
  parasol,
  pennant,
  tent,
  tumbler,
} from "games/camping/web/art/kit/gear";
import {
  at,
  ball,
  blue,
  box,
  brown,
  cream,
  dot,
  forest,
  groundShadow,
  lime,
  orange,
  oval,
  panel,
  pastis,
  pink,
  purple,
  red,
  sand,
  shape,
  sky,
  slate,
  steel,
  teal,
  tube,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import {
  bang,
  beach,
  bolt,
  cloud,
  ground,
  heart,
  sparkle,
  star,
  sun,
  sunburst,
} from "games/camping/web/art/kit/scenery";
import { all, around, flat, line, mix, times } from "web/drawing/svg";

const rain = times(30, (n) => line(`M${(n * 37) % 170} ${30 + ((n * 53) % 86)}l-3 8`, 1.1, sky));
const mallet = tube("M0 0V-26", 3, brown) + box(-12, -38, 24, 15, steel, 3);

export const specials = {
  storm: all(
    sunburst("#6a5cb0", 50, 30),
    ground(forest, 102),
    rain,
    at([44, 46, 1.5, 4], bolt),
    at([38, 104, 0.9], bang()),
    at([48, 28, 1.9], cloud("#8f8ab0")),
    at([50, 25, 1.05], face("angry", "teeth", slate)),
    line("M70 70q16-12 26-6M68 86q20-10 30-2M76 98q14-6 26-3", 1.8, white),
    at(
      [120, 106, 0.62, 16],
      person(gerard, { eyes: "wide", mouth: "howl", arms: [arm.up, arm.up], legs: [leg.kicking, leg.apart] }),
    ),
    line("M114 60l2-16M147 70l6-16", 1.2),
    at([132, 48, 0.75, 18], tent(red)),
    at([100, 16, 0.55, -30], briefs(white)),
  ),
  headache: all(
    sunburst(purple),
    at([80, 70], around(10, at([0, -72, 0.6], bolt))),
    oval(80, 130, 44, 26, white),
    at([80, 76, 1.9], head({ ...gerard, skin: mix(gerard.skin, lime, 0.7) }, "dizzy", "wobbly")),
    at([54, 32, 0.9], bang()),
    at([106, 32, 0.9], bang()),
    at([22, 58, 1, 30], mallet),
    at([138, 58, 1, -30], mallet),
    at([18, 86, 0.85], gnome(blue)),
    at([142, 86, -0.85], gnome(blue)),
    at([18, 88, 0.7], cloud()),
    at([142, 88, 0.7], cloud()),
  ),
  petanque: all(
    sunburst(teal, 108, 62),
    ground(sand, 98),
    flat("M36 44Q64 14 100 42L88 66Q64 30 36 44Z", cream),
    groundShadow(28, 110, 20),
    at(
      [27, 109, 0.72, 6],
      person(dede, {
        eyes: "sly",
        mouth: "smirk",
        arms: [arm.hip, [26, -46, 30, -66]],
        legs: [leg.kicking, leg.straight],
      }),
    ),
    at([112, 62, 2.1], bang()),
    shape("M124 56q4-16-2-28c-2-9 9-9 9-1q1 8 6-6c4-9 13-3 8 4q-7 12 3 9c10-3 11 7 3 9q-6 4-6 20Z", pastis),
    ball(130, 11, 3, pastis),
    ball(153, 17, 2.4, pastis),
    at([118, 100, 2, 24], tumbler()),
    line("M122 62l8 6-4 7 9 3M130 68l8-2", 1.3),
    boule(98, 57, 16),
    ball(76, 108, 3, red),
  ),
};

const confetti = times(26, (n) =>
  at(
    [(n * 47) % 160, 4 + ((n * 29) % 70), 1, n * 50],
    flat("M-2-1h4v2h-4Z", [red, blue, white, teal][n % 4] ?? red),
  ),
);

export const victory = all(
  beach(yellow, 92),
  confetti,
  at([142, 42, 0.75, 12], sun),
  at([22, 100, 0.55], caravan(blue)),
  at([18, 74, 0.8], pennant(blue)),
  at([140, 100, 0.55], tent(blue)),
  groundShadow(80, 115, 30),
  at([80, 116, 1.15], cooler(blue)),
  at(
    [80, 92, 0.72],
    shape("M-12-46Q-34-30-38-4q38 6 76 0Q34-30 12-46Z", red),
    line("M-35-10q35 6 70 0", 3, white),
    person(dede, { eyes: "happy", mouth: "laugh", arms: [arm.up, arm.up], legs: [leg.apart, leg.apart] }),
    at([31, -68, 1, 10], tumbler()),
    boule(-30, -78, 8),
    at([0, -85, 0.7, -8], crown),
  ),
  at([42, 119, 0.48, 8], person(josiane, { eyes: "happy", mouth: "laugh", arms: [arm.up, arm.out] })),
  at([46, 68, 0.7], heart(pink)),
  at([116, 117, 0.85], gnome(blue)),
  at([112, 56], sparkle),
  at([12, 44], star(white)),
);

export const defeat = (winner: Camper) =>
  all(
    beach("#8c93c9", 84),
    at([128, 88, 0.62], caravan(red)),
    at([128, 60, 0.44], person(winner, { eyes: "happy", mouth: "laugh", arms: [arm.hip, arm.up] })),
    at([100, 90, 0.7], parasol(red)),
    at([16, 90, 0.45], tent(red)),
    panel("M-4 104H164v20H-4Z", slate),
    line("M4 115h16m14 0h16m44 0h16m14 0h16", 2, cream),
    at([58, 113, 0.78], person(dede, { eyes: "sad", mouth: "frown", tilt: -8, arms: [arm.down, arm.down] })),
    at(
      [34, 115],
      line("M-5-17v-4H5v4"),
      box(-13, -17, 26, 17, brown),
      dot(-5, -9, 3, yellow),
      at([11, -8, 0.4, 20], briefs(white)),
    ),
    times(8, (n) => at([40 + n * 5.5, 45 + ((n * 7) % 12) + (n < 2 || n > 5 ? 14 : -2), 0.55], drop)),
    at([58, 32, 1.05], cloud(steel)),
    at([98, 110, 0.7, 84], gnome(blue)),
  );

export const cardBack = all(
  flat("M0 0h100v140H0Z", orange),
  at([50, 70], around(14, flat("M0 0-11-96h22Z", yellow))),
  ...[red, cream, teal].map((colour, n) =>
    panel(`M-4 ${102 + n * 11}q13.5-9 27 0t27 0 27 0 27 0V144H-4Z`, colour),
  ),
  ball(50, 60, 34, cream),
  ball(50, 60, 28, teal),
  at([50, 60, 1.3], sun),
  at([16, 17], star(cream)),
  at([84, 17], star(cream)),
  line("M3 3H97V137H3Z", 7, cream),
);
