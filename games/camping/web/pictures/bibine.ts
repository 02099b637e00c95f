// The pictures of the bibine cards, 160 by 120.
import { type Svg, all, times, paired, around } from "web/drawing/svg";
import { white, cream, sand, yellow, orange, red, pink, purple, blue, sky, teal, lime, green, brown, steel, skin, pastis, at, fine, shape, oval, ball, box, panel, flat, dot, groundShadow, line, tube, puffs } from "games/camping/web/art/kit/pen";
import { sunburst, ground, lawn, beach, nightfall, moon, sun, sparkle } from "games/camping/web/art/kit/scenery";
import { face, drop } from "games/camping/web/art/kit/faces";
import { dede, gerard, jeanMi, josiane, keith, kevin, papi, head, arm, leg, hand, person } from "games/camping/web/art/kit/campers";
import { tent, car, duck, cooler, glassColour, tumbler, bottle, table } from "games/camping/web/art/kit/gear";

const peanut =
  shape("M0-24c13 0 14 14 9 22 9 12 4 26-9 26S-18 10-9-2c-5-8-4-22 9-22Z", "#e8b060") +
  line("M-6 10l3 1m5 4h3m-8 3h2m5-11 2-1", 1, brown);
const slice = (colour: string) => ball(0, 0, 9, colour) + around(6, flat("M0-1-2.6-6.6h5.2Z", cream));
const wine = "#c22a55";

export const bibinePictures: Record<string, Svg> = {
  ice: all(
    sunburst(orange, 140, 20),
    ground(red, 108),
    at([140, 20], sun),
    at([112, 116, 2.5], tumbler()),
    tube("M14 116V74M28 116V74M14 104h14M14 90h14", 2, steel),
    tube("M4 72Q50 68 88 76", 3.4, white),
    tube("M54 56v13M68 56v15M44 40 30 28M78 40 92 28", 2.6, sky),
    box(42, 20, 38, 38, glassColour, 8),
    line("M47 32v-5l5-2", 2.2, white),
    at([61, 38, 1.1], face("wide", "wobbly", sky)),
    at([34, 50], drop),
    at([86, 54], drop),
    at([60, 86], drop),
  ),
  peanuts: all(
    sunburst(teal),
    ground(sand, 96),
    at(
      [38, 76, 1.15, -10],
      line("M-4 22-8 32M4 22l4 10M-10 0-20-10M10 0 22-4", 2),
      peanut,
      at([0, -12, 0.7], face("sly", "smirk", brown)),
    ),
    at(
      [122, 76, 1.15, 10],
      line("M-4 22-8 32M4 22l4 10M10 0 20-10M-10 0-16-26", 2),
      peanut,
      at([0, -12, 0.7], face("happy", "laugh", brown)),
    ),
    shape("M72 76H88Q92 100 104 106q2 10-14 8Q72 110 72 76Z", pink),
    at([80, 60, 1.25], head({ ...keith, front: shape("M-5 12H5v14H-5Z", pink) }, "crossed", "howl")),
    line("M80 80q0 18 10 28", 1.2),
    at([108, 28, 1, -125], box(-7, -14, 14, 22, white, 3), shape("M-7-13q7-12 14 0Z", steel)),
    times(6, (n) => dot(96 - n * 2 + (n % 2) * 5, 40 + n * 4, 1, white)),
  ),
  clock: all(
    lawn(pink, 100),
    groundShadow(80, 112, 36),
    tube("M58 98l-8 12M102 98l8 12", 4, steel),
    at([48, 28, 1, -38], shape("M-16 4C-16-16 16-16 16 4Z", yellow)),
    at([112, 28, 1, 38], shape("M-16 4C-16-16 16-16 16 4Z", yellow)),
    ball(80, 64, 44, red),
    ball(80, 64, 37, white),
    times(8, (n) => at([80 + 27 * Math.sin(n * 0.785), 71 - 27 * Math.cos(n * 0.785), 0.6], tumbler(yellow))),
    line("M80 64V48M80 64l13 6", 3.4),
    ball(80, 64, 3.4, red),
    line("M24 28q2-10 10-16M14 26q2-12 10-20M136 28q-2-10-10-16M146 26q-2-12-10-20", 2.4, white),
    at(
      [142, 114, 0.5, -12],
      person(dede, { eyes: "happy", mouth: "laugh", arms: [arm.up, arm.up], legs: [leg.apart, leg.kicking] }),
    ),
  ),
  finger: all(
    sunburst(blue),
    ground(orange, 104),
    at([26, 92, 1.35, 8], head(gerard, "sly", "smirk")),
    at([80, 112, 3.3], tumbler()),
    shape("M114 112V60q6-9 12 0V84q6-5 9 1 6-3 9 3 8-1 8 8l10 4v14Z", gerard.skin),
    fine(box(116.5, 60, 7, 9, cream, 3)),
    line("M135 86v10M144 89v8M114 96q16-2 14 8", 1.4),
    line("M104 55h30", 1.8, white),
    at([28, 12, 1.2, 108], bottle(green)),
    tube("M76 27q8 6 6 28", 3.4, pastis),
  ),
  cooler: all(
    lawn(yellow, 88),
    panel("M-4 98H164v26H-4Z", "#8f88a8"),
    at([16, 92, 0.5], person(kevin, { eyes: "sad", mouth: "frown", arms: [arm.down, arm.up] })),
    puffs(white, [30, 106, 6], [18, 108, 4]),
    at([96, 114, 1.75], car(red)),
    at([102, 72, 0.55], head(dede, "happy", "laugh")),
    at([72, 32, 0.7, -20], bottle(green)),
    at([104, 32, 0.7, 20], bottle(orange)),
    at([88, 56, 1.9], cooler(blue)),
    at([88, 40, 0.8], face("happy", "smile", blue)),
    at([128, 24, 1.2], sparkle),
  ),
  "last-one": all(
    nightfall(),
    at([126, 18], moon),
    at([144, 24], moon),
    at([136, 96, 0.6], tent(orange)),
    line("M70 112q30 6 24-4t22 2 12-12", 1.8, cream),
    at(
      [74, 110, 1.05, -14],
      person(
        { ...keith, skin: "#ff9a8a" },
        {
          eyes: "crossed",
          mouth: "tongue",
          arms: [arm.out, arm.up],
          legs: [leg.straight, leg.kicking],
          tilt: 14,
        },
      ),
      at([30, -68, 1.1, 14], tumbler()),
    ),
    times(6, (n) =>
      at(
        [n < 3 ? 10 + n * 14 : n < 5 ? n * 14 - 25 : 24, n < 3 ? 116 : n < 5 ? 99 : 82, 0.75],
        tumbler(glassColour),
      ),
    ),
    fine(ball(34, 30, 4, pastis), ball(24, 18, 3, pastis)),
  ),
  rose: all(
    lawn(teal, 96),
    at([112, 114, 1.3], table(yellow)),
    at(
      [114, 78],
      shape("M-30 0V-52l10-10H34V-10L24 0Z", pink),
      line("M-30-52H24V0M24-52l10-10"),
      box(-22, -44, 38, 36, cream),
      fine(
        ...[
          [-10, -32],
          [-3, -32],
          [4, -32],
          [-6.5, -26],
          [0.5, -26],
          [-3, -20],
        ].map(([x = 0, y = 0]) => ball(x, y, 4, purple)),
      ),
      line("M-3-36l3-5", 2, green),
    ),
    tube("M84 66H72v6", 4, red),
    at(
      [36, 116, 0.98],
      person(josiane, { eyes: "shut", mouth: "smirk", arms: [arm.hip, [22, -30, 28, -22]], tilt: -10 }),
    ),
    tube("M72 76v18", 3, pink),
    line("M60 96q12-20 24 0", 1.4),
    shape("M59 96H85l-3 19H62Z", steel),
    oval(72, 96, 13, 3, pink),
  ),
  sangria: all(
    beach(yellow, 90),
    groundShadow(80, 112, 56),
    oval(80, 70, 62, 14, wine),
    at([70, 52, 1.1, -8], head(jeanMi, "happy", "laugh")),
    at([36, 66, 1.2], slice(orange)),
    at([106, 68, 1.1], slice(yellow)),
    at([122, 68], duck),
    shape("M18 70Q80 92 142 70L130 106q-50 14-100 0Z", blue),
    tube("M18 70Q80 92 142 70", 3, sky),
    tube("M48 76q-8 4-10 14M92 76q8 4 10 14", 4.6, jeanMi.skin),
    hand(38, 91, jeanMi.skin),
    hand(102, 91, jeanMi.skin),
    tube("M96 72l4-26-24 16", 1.8, white),
    at([138, 70, 1.5], slice(orange)),
    at([20, 26, 1, -20], shape("M-12-8q4 18 26 10Q-12 24-12-8Z", cream)),
    at([132, 26], ball(0, 0, 8, red), line("M0-6l3-6", 2.2, green)),
  ),
  moonshine: all(
    sunburst(red, 44, 60),
    ground(brown, 102),
    tube("M62 58q18 0 14 18l-12 8", 4, cream),
    shape("M22 112C14 70 26 60 36 54V42H52V54c10 6 22 16 14 58Z", cream),
    at(
      [44, 82],
      line("M-14 4 14 20M14 4-14 20", 3),
      shape("M-6 8V3C-18-18 18-18 6 3V8Z", white),
      paired(dot(4, -4, 2.6)),
    ),
    puffs(lime, [44, 34, 6], [30, 20, 9], [58, 20, 9], [44, 15, 11]),
    shape("M100 88q-8 14-4 30 6-4 8-10 2 12 8 16 6-6 8-16 2 6 8 10 4-16-4-30Z", yellow),
    at(
      [112, 94, 0.92],
      person({ ...papi, skin: "#ff8468" }, { eyes: "wide", mouth: "howl", arms: [arm.out, arm.out] }),
      at([33, -44, 0.7], tumbler(lime)),
    ),
    puffs(white, [88, 34, 4], [80, 29, 5]),
    puffs(white, [136, 32, 4], [145, 25, 6]),
  ),
};

/** For a player's card that comes without one: a photograph spoilt by a thumb. */
export const missingPicture = all(
  beach(sky),
  at([26, 28], sun),
  at([62, 112, 0.85], person(josiane, { eyes: "happy", mouth: "laugh", arms: [arm.up, arm.hip] })),
  shape("M170 10Q110 0 76 26c-24 22-4 56 26 48q34-6 68 26Z", skin),
  shape("M80 34q14-12 32-12 10 18 4 36-20 8-32 2-10-12-4-26Z", "#ffe0d0"),
  line("M138 26q8 18 2 40M148 32q5 14 1 28", 1.4),
);
