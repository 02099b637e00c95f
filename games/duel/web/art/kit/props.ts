// Solid things that several spells show. Each is centred on the origin, unless it says that it stands on it.

import {
  along,
  at,
  ball,
  bark,
  blood,
  bone,
  brass,
  bubble,
  type Curve,
  darker,
  dot,
  glow,
  gold,
  ice,
  lighter,
  moss,
  night,
  ringPath,
  rod,
  shape,
  steel,
  stone,
  taper,
  white,
} from "games/duel/web/art/kit/brush";
import { all, around, flat, line, paired, type Svg, spot, starPath, times } from "web/drawing/svg";

/** Stands; 40 high. */
export const shard = (colour = ice) =>
  shape("M0-40 7-28 5 0H-5L-7-28Z", colour) + flat("M0-39 1-27 0 0H-4.5L-6.5-28Z", `${white}70`);

export const rock = (colour = stone) =>
  all(
    shape("M-19-6-10-18 7-20 19-9 20 8 8 19-10 18-20 8Z", colour),
    flat("M-18-6-10-17 7-19 4-7-8-2Z", lighter(colour, 0.3)),
    flat("M19-8 19.5 8 8 18.5-9 17.5 8 7Z", darker(colour, 0.45)),
    line("M4-7 8 7M-8-2l-4 10 5 2", 0.6),
  );

export const skull = (eyes: string) =>
  all(
    shape("M-7 9C-19 2-15-15 0-15S19 2 7 9v6H-7Z", bone),
    paired(
      flat("M2-1q3-5 9-3 1 8-5 8-4 0-4-5", night),
      glow(6.4, 0, 6, eyes),
      dot(6.4, 0, 1.3, lighter(eyes)),
    ),
    flat("M0 3l2 5h-4Z", night),
    line("M-3.5 11v4M0 11v4M3.5 11v4M2-15l-2 4 3 3", 0.7),
  );

export const longBone = (d: string, width = 2.4) => rod(d, width, bone);

export const bat = (colour: string, eyes = blood) =>
  all(
    paired(
      shape("M2-2Q8-6 12-13q12 3 16 14-5-3-8 3-5-4-8 3-5-4-10 0Z", colour),
      line("M12-13l8 17M12-13V7", 0.5),
    ),
    shape("M-4-10l3 4h2l3-4q3 12-4 21-7-9-4-21Z", colour),
    paired(dot(1.8, -2.5, 1.1, eyes)),
  );

/** Grows from the origin to the right. */
export const leaf = (colour = moss) =>
  shape("M0 0Q7-9 18 0 7 8 0 0Z", colour) + line("M1 0H14", 0.5, darker(colour));

export const thornyVine = (curve: Curve, width: number, colour = moss) =>
  along(curve, 11, (n) =>
    at([0, 0, 1.2 - n * 0.07, (n % 2) * 180], shape(`M-3 0 2 ${-width / 2 - 6} 3 0Z`, bone)),
  ) + shape(taper(curve, width, 0.6), colour);

/** Opens from the origin to the upper right; 60 long. */
export const featheredWing = (colour: string, inner = lighter(colour)) =>
  all(
    times(7, (n) =>
      at([6 + n * 2.5, -n * 4.5, 0.62 + n * 0.07, 42 - n * 13], shape("M0-4Q26-8 44-2 26 9 0 4Z", colour)),
    ),
    times(6, (n) => at([2 + n * 3, -n * 5, 0.5, 40 - n * 15], shape("M0-6Q26-10 40 0 26 10 0 6Z", inner))),
  );

/** Stands; 32 high. */
export const mushroom = (cap: string) =>
  all(
    shape("M-4-18Q-3-6-6 0H6Q3-6 4-18Z", bone),
    shape("M-17-16C-16-37 16-37 17-16Q0-11-17-16Z", cap),
    spot(-8, -23, 3, 2.2, white),
    spot(3, -27, 2.6, 1.6, white),
    spot(9, -20, 2.6, 2, white),
    spot(-1, -19, 1.6, 1.2, white),
  );

/** Jaws open to the right, with the neck at the origin. */
export const serpentHead = (colour: string) =>
  all(
    flat("M2-2 19-4 16 9 2 4Z", darker(blood, 0.4)),
    line("M6 2q10-2 17 1l4-2m-4 2 3 3", 0.9, blood),
    shape("M15-4l1 7 2-7ZM10-3l1 4 2-5Z", white),
    shape("M-5 3C-8-10 6-14 19-8q4 4-1 4L5 0l12 8q0 4-6 2Q0 9-5 3Z", colour),
    glow(7, -7, 6, gold),
    flat("M3-8.5l8 2q-5 3-8-2", gold),
    line("M7-8v2.5", 0.9),
  );

export const serpentBody = (curve: Curve, start: number, end: number, colour: string) =>
  shape(taper(curve, start, end), colour) +
  along(curve, 11, () => flat("M-2 0 0-2 2 0 0 2Z", lighter(colour, 0.55)));

/** 64 high. */
export const hourglass = (sand = gold) =>
  all(
    flat("M-15-27C-16-8-2-6-2 0S-16 8-15 27H15C16 8 2 6 2 0S16-8 15-27Z", `${ice}50`),
    shape("M-12-16H12Q8-8 0-2-8-8-12-16ZM-14 27Q-4 22 0 14q4 8 14 13Z", sand),
    line("M0-2V15", 0.9, sand),
    paired(
      line("M15-27C16-8 2-6 2 0S16 8 15 27", 0.8, ice),
      rod("M19-27V27", 1.8, brass),
      ball(19, 0, 2.4, brass),
    ),
    line("M-12-24q0 5 2 8", 1.2, white),
    shape("M-22-32H22v5H-22ZM-22 27H22v5H-22Z", brass),
  );

export const clockFace = (hands: string) =>
  all(
    ball(0, 0, 31, brass),
    ball(0, 0, 26, bone),
    around(12, line("M0-23v4", 1.3, bark)),
    line(ringPath(0, 0, 15), 0.4, brass),
    line(hands, 2),
    ball(0, 0, 2.6, gold),
  );

export const gear = (colour = brass) =>
  around(8, shape("M-2.5-9-2-14H2L2.5-9Z", colour)) +
  ball(0, 0, 10.5, colour) +
  dot(0, 0, 4, darker(colour, 0.8));

export const playingCard = (colour: string) =>
  all(
    shape("M-9-13H9V13H-9Z", white),
    flat("M-7-11H7V11H-7Z", darker(colour, 0.2)),
    flat(starPath(4, 7, 2.4), lighter(gold)),
  );

/** Held at the origin, point up; 56 long. */
export const sword = (blade = steel) =>
  all(
    shape("M-3.5-8V-46L0-56 3.5-46V-8Z", blade),
    flat("M-3-8V-46L0-55V-8Z", `${white}90`),
    rod("M0-6V6", 2.6, bark),
    shape("M-12-11q12 4 24 0l-2 5H-10Z", gold),
    ball(0, 8, 2.6, gold),
  );

export const kiteShield = (colour: string) =>
  all(
    shape("M0-26Q10-20 21-20C22 4 14 20 0 30-14 20-22 4-21-20Q-10-20 0-26Z", steel),
    shape("M0-21Q8-16 17-16C17 3 11 16 0 25-11 16-17 3-17-16Q-8-16 0-21Z", colour),
    shape(starPath(4, 14, 4.5), gold),
  );

export const flask = (liquid: string) =>
  all(
    glow(0, 2, 34, liquid),
    shape("M-15-3q8-4 15 0t15 0A15.3 15.3 0 1 1-15-3Z", liquid),
    flat("M-4-15V-26H4v11Z", `${ice}70`),
    bubble(0, 0, 16.5, ice),

    rod("M-5-26H5", 1.6, ice),
    dot(5, 5, 1.8, lighter(liquid, 0.7)),
    dot(-4, 8, 1.2, lighter(liquid, 0.7)),
  );

/** A cell of the board, seen from above its corner; 100 wide. */
export const slab = (colour = stone, depth = 7) =>
  all(
    shape(`M-50 0 0 20v${depth}L-50 ${depth}Z`, darker(colour, 0.25)),
    shape(`M50 0 0 20v${depth}L50 ${depth}Z`, darker(colour, 0.55)),
    shape("M0-20 50 0 0 20-50 0Z", colour),
    line("M-34 6l8-4-2-3M24-10l-3 5 6 3", 0.6),
  );

/** Palm up, reaching in from the left, with its hollow at the origin. */
export const offeringHand = (skin: string, sleeve: string): Svg =>
  all(
    shape("M-6 2Q8 0 20-12q4-1 3 3L14 4Z", darker(skin, 0.2)),
    shape("M-34 6Q-24 2-18-6q5-5 12-7 5 1 1 5l-6 6Q0 5 12 1l14-9q5 0 2 4L16 9Q-2 20-20 16l-10 4Z", skin),
    line("M12 5l13-9M-11-2q-2 5-8 6", 0.6),
    shape("M-100 24-34 1q6 14 4 36L-100 60Z", sleeve),
    rod("M-34 1q6 14 4 36", 2.6, gold),
  );

/** Fingers spread upwards, with its palm at the origin. */
export const openHand = (skin: string, sleeve: string): Svg =>
  all(
    shape(
      "M-8 26V15Q-18 8-25-4q2-5 7-1l7 7-3-27q3-5 6 0l4 16V-31q3-5 6 0L3-9 8-27q4-4 6 1L10-6l8-12q5-2 4 3L13 4q-1 8-5 12v10Z",
      skin,
    ),
    line("M-9 3q6 3 6 10M-3-2q7 3 13 1", 0.5),
    shape("M-13 22H13L20 70H-20Z", sleeve),
    rod("M-13 22q13 4 26 0", 2.6, gold),
  );

export const eye = (iris: string, pupil: Svg) =>
  all(
    shape("M-44 0Q0-42 44 0 0 38-44 0Z", bone),
    glow(0, -1, 30, iris),
    ball(0, -1, 18, iris),
    around(18, line("M0-9v-6", 0.6, lighter(iris))),
    pupil,
    dot(-7, -8, 3, white),
    line("M-44 0Q0-42 44 0", 2.6),
  );
