// The regulars. A head is centred on its nose; a whole camper stands on the origin, about 80 high.

import { type Eyes, eyes, type Mouth, mouth } from "games/camping/web/art/kit/faces";
import {
  at,
  ball,
  blue,
  box,
  brown,
  burnt,
  dot,
  fine,
  green,
  lime,
  orange,
  oval,
  panel,
  pink,
  puffs,
  purple,
  red,
  shadowOf,
  shape,
  skin,
  sky,
  slate,
  teal,
  tube,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import { all, flat, line, mix, paired, type Svg, spot, times } from "web/drawing/svg";

export interface Camper {
  skin: string;
  top: string;
  bottom: string;
  /** Drawn behind the face, above it, and over the eyes and mouth. */
  mane?: Svg;
  hat?: Svg;
  front?: Svg;
  /** On the chest. */
  print?: Svg;
}

export const flower = (x: number, y: number, colour = white) =>
  times(5, (petal) =>
    dot(x + 2.2 * Math.sin(petal * 1.257), y - 2.2 * Math.cos(petal * 1.257), 1.5, colour),
  ) + dot(x, y, 1.2, orange);

const moustache = (colour: string) => shape("M0 4.5Q9 2 14 10 6 12 0 8.5-6 12-14 10-9 2 0 4.5Z", colour);
const flowered = all(flower(-8, -36), flower(7, -38), flower(0, -29), flower(11, -28), flower(-11, -26));

export const dede: Camper = {
  skin,
  top: white,
  bottom: blue,
  mane: paired(oval(13, -7, 4, 6, brown)),
  hat: all(
    shape("M-13-16-10-27q10-4 20 0l3 11Z", blue),
    line("M-11-19q11-3 22 0", 2.6, yellow),
    shape("M-13-17q13-3 26 0l7 7q-20-7-40 0Z", sky),
  ),
  front: moustache(brown),
  print: line("M-11-40q11 3 22 0M-14-34q14 4 28 0M-15-28q15 4 30 0", 2.6, blue),
};

export const gerard: Camper = {
  skin: burnt,
  top: white,
  bottom: red,
  mane: paired(shape("M12-12h5l1 21-6-3Z", slate)),
  hat: all(
    shape("M-14-13q0-15 14-15t14 15Z", red),
    flat("M-4-15-3-27h6l1 12Z", white),
    shape("M-15-12q12-7 28-4l11 5q-18-4-39-1Z", yellow),
  ),
  front: shape("M0 4.5Q12 2 13 16l-4 1Q8 8 0 9-8 8-9 17l-4-1Q-12 2 0 4.5Z", slate),
  print: all(
    panel("M-8-46q8 19 16 0Z", burnt),
    line("M-6-44q6 9 12 0", 1.2, yellow),
    ball(0, -37, 2.2, yellow),
    spot(7, -28, 3, 2, yellow),
  ),
};

export const jeanMi: Camper = {
  skin: "#f0ad72",
  top: lime,
  bottom: purple,
  mane: puffs(
    brown,
    [-17, 14, 6],
    [17, 14, 6],
    [-18, 3, 7],
    [18, 3, 7],
    [-16, -9, 8],
    [16, -9, 8],
    [-8, -18, 9],
    [8, -18, 9],
  ),
  hat: all(tube("M-15-14q15-7 30 0", 3.4, yellow), at([14, -16, 1.5], flower(0, 0))),
  front: shape("M-4 19h8L1 26Z", brown) + paired(fine(panel("M.3-3.6a6.8 6.8 0 1 0 0-.1Z", "#7fd6f230"))),
  print: line("M0-39a6 6 0 1 0 .1 0v12m0-6-4 4m4-4 4 4", 1.5, purple),
};

const lilac = "#d9c2f2";
export const odette: Camper = {
  skin: "#ffd7b8",
  top: purple,
  bottom: purple,
  mane: puffs(lilac, [-15, -5, 6], [15, -5, 6], [-13, -15, 7], [13, -15, 7], [0, -20, 9]),
  hat: times(3, (n) =>
    at(
      [n * 12 - 12, n === 1 ? -24 : -19, 1, n * 35 - 35],
      box(-5.5, -3.5, 11, 7, pink, 3),
      line("M-2-2v4m4-4v4", 0.8),
    ),
  ),
  front: paired(line("M.5-6Q6-11 16-11 14 2 6 2 .5 2 .5-6Z", 1.8, red), ball(16, 7, 2, white)),
  print: flowered + times(7, (n) => dot(n * 3 - 9, -38.5 - (n - 3) ** 2 * 0.5, 1.6, white)),
};

export const josiane: Camper = {
  skin,
  top: teal,
  bottom: teal,
  mane: puffs(orange, [-14, -6, 7], [14, -6, 7], [-9, -19, 10], [9, -19, 10], [0, -29, 10]),
  front: paired(line("M16 4a3.5 3.5 0 1 0 .1 0", 1.6, yellow)) + dot(9, 8, 0.8),
  print: flowered,
};

export const keith: Camper = {
  skin: "#ffb8a8",
  top: orange,
  bottom: green,
  hat: all(
    shape("M-14-11C-15-30 15-30 14-11q-14-6-28 0Z", white),
    times(5, (n) => dot(n * 4.4 - 8.8, n % 2 ? -22 : -17, 1.5, red)),
    paired(fine(shape("M14-13l8-7 1 7Z", white), ball(14, -13, 2.6, white))),
  ),
  print: flowered,
};

export const kevin: Camper = {
  skin,
  top: skin,
  bottom: red,
  hat: shape("M-14-5C-19-20-8-25 0-23q1-6 7-6-3 3-2 6C14-22 18-16 14-5l-4-9-5 1-2-3-5 3-3-3-5 3Z", orange),
};

export const papi: Camper = {
  skin,
  top: blue,
  bottom: slate,
  hat: shape("M-13-13c-14-7 8-15 22-11s12 11 4 11q-13-4-26 0Z", slate) + line("M1-25l1-4", 2.4),
  front: moustache(white),
};

export function head(camper: Camper, gaze: Eyes, lips: Mouth): Svg {
  const flush = mix(camper.skin, red, 0.33);
  return all(
    camper.mane ?? "",
    paired(ball(15, 1, 3.6, camper.skin)),
    shape("M-13.5-6C-14-23 14-23 13.5-6 20 6 15 20 0 20S-20 6-13.5-6Z", camper.skin),
    paired(spot(10.5, 4.5, 3.4, 2.4, flush)),
    camper.hat ?? "",
    at([0, camper.front ? 1 : 0], mouth(lips)),
    eyes(gaze, shadowOf(camper.skin)),
    camper.front ?? "",
    fine(oval(0.6, 3, 4.8, 3.8, flush)),
    spot(-0.8, 1.6, 1.4, 0.9, white),
  );
}

/** Where a limb bends and where it ends, for the one on our right: the other's is mirrored. */
export type Limb = readonly [bendX: number, bendY: number, endX: number, endY: number];

export const arm = {
  down: [22, -36, 20, -23],
  hip: [32, -34, 16, -27],
  out: [22, -36, 33, -44],
  up: [27, -48, 28, -68],
  belly: [24, -28, 4, -31],
} as const satisfies Record<string, Limb>;

export const leg = {
  straight: [7, -10, 7, -3],
  apart: [13, -13, 15, -3],
  kicking: [18, -12, 27, -21],
} as const satisfies Record<string, Limb>;

export interface Pose {
  eyes?: Eyes;
  mouth?: Mouth;
  /** Our left, then our right. */
  arms?: readonly [Limb, Limb];
  legs?: readonly [Limb, Limb];
  /** Of the head, in degrees. */
  tilt?: number;
}

export const hand = (x: number, y: number, colour = skin) =>
  at([x, y], shape("M-4 1q-4-4-1-5l2 1q0-3 2-2 2-2 3 0 3-1 3 3 0 6-5 6-3 0-4-3Z", colour));

export const torso = (camper: Camper) =>
  shape("M-9-46C-16-42-22-21-13-20q13 4 26 0C22-21 16-42 9-46Z", camper.top) + (camper.print ?? "");

export function person(camper: Camper, pose: Pose = {}): Svg {
  const { arms = [arm.down, arm.down], legs = [leg.straight, leg.straight] } = pose;
  const both = ([left, right]: readonly [Limb, Limb], draw: (limb: Limb) => Svg) =>
    at([0, 0, -1], draw(left)) + draw(right);
  const drawLeg = ([bendX, bendY, x, y]: Limb) =>
    tube(`M7-18Q${bendX} ${bendY} ${x} ${y}`, 4.4, camper.skin) +
    at(
      [x, y, 1, y < -12 ? -60 : 0],
      shape("M-3.5-2q14-2 14 5h-14Z", camper.skin),
      line("M-4 3.5h15", 2.4, camper.bottom),
    );
  const drawArm = ([bendX, bendY, x, y]: Limb) =>
    tube(`M12-42Q${bendX} ${bendY} ${x} ${y}`, 4.2, camper.skin) + hand(x, y, camper.skin);
  return all(
    both(legs, drawLeg),
    shape("M-15-23-14-12H-2l2-3 2 3h12l1-11Z", camper.bottom),
    torso(camper),
    both(arms, drawArm),
    at([0, -61, 1, pose.tilt], head(camper, pose.eyes ?? "open", pose.mouth ?? "smile")),
  );
}
