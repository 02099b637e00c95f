// Eyes and mouths, placed for a head 32 wide whose nose is at the origin. Beasts and objects borrow them.

import { dot, fine, moving, panel, pink, sky, white } from "games/camping/web/art/kit/pen";
import { all, flat, line, paired, type Svg } from "web/drawing/svg";

const eyeball = (grow = 0) => panel(`M0-4a${5 + grow} ${5.6 + grow} 0 1 0 0-.1Z`, white);
const pupil = (x: number, y: number) => dot(x, y, 2) + dot(x - 0.6, y - 0.7, 0.6, white);
const looking = (x: number, y: number) =>
  paired(eyeball()) + moving("glance", pupil(x - 4.4, y), pupil(x + 4.4, y));
const blinking = (...parts: Svg[]) => moving("blink", ...parts);
const brows = (left: string, right = left) =>
  `<g transform="scale(-1 1)">${line(left, 2.2)}</g>${line(right, 2.2)}`;

const eyeKinds = {
  open: () => blinking(looking(0.4, -3.6)) + brows("M3-12.5q4-2 7 1"),
  aside: () => blinking(looking(2, -3.6)) + brows("M3-12.5q4-2 7 1"),
  up: () => blinking(looking(2, -6.4)) + brows("M2-11l8 .5", "M3-14q4-3 8 1"),
  sly: (lid: string) =>
    looking(1.6, -2.2) + paired(panel("M0-4a5 5.6 0 0 1 10 0Z", lid)) + brows("M2-10.5l8-1", "M3-13q4-3 8 0"),
  sleepy: (lid: string) => blinking(looking(0, -2.2), paired(panel("M0-4a5 5.6 0 0 1 10 0Z", lid))),
  angry: (lid: string) =>
    blinking(looking(0, -2.6), paired(panel("M0-5Q3-12 9-8.5Z", lid))) + paired(line("M1-5.5 11-10", 3)),
  wide: () => paired(eyeball(1.2), dot(5.4, -4, 1.2)) + brows("M3-14q4-3 9 0"),
  sad: (lid: string) =>
    blinking(looking(0, -2.4), paired(panel("M2-8.5Q9-12 10-4Z", lid))) + brows("M2-13q3 4 9 5"),
  happy: () => paired(line("M2-3.5q3.5-6 7.5 0", 2.2)) + brows("M3-11.5q4-2 7 1"),
  shut: () => paired(line("M2-5q3.5 4 7.5 0", 2)),
  squeezed: () => paired(line("M10-7.5 2.5-4 10-2", 2.2)) + brows("M2-12l8 1.5"),
  dizzy: () =>
    paired(eyeball(0.4), moving("spin", line("M5.4-4a1 1 0 0 1 2 0 2 2 0 0 1-4 0 3 3 0 0 1 5-2.3", 0.9))),
  crossed: (lid: string) =>
    paired(eyeball()) +
    pupil(-3, -2) +
    pupil(3.4, -5.6) +
    panel("M0-4a5 5.6 0 0 0-10 1Z", lid) +
    line("M3-14q4-2 8 2", 2.2),
} satisfies Record<string, (lid: string) => Svg>;

const throat = "#8c1f35";
const mouthKinds = {
  smile: line("M-7 10q7 7 14 0"),
  smirk: line("M-5 13q8 2 13-4m-1.5-1 3 2"),
  pout: line("M-3 13.5q4-2 8-.5"),
  frown: line("M-6 15q6-6 12 0"),
  wobbly: line("M-8 13q2-3 4 0t4 0 4 0 4 0"),
  round: panel("M0 9.5a3.2 4 0 1 0 .1 0Z", throat),
  laugh: all(
    panel("M-10 7q10 3 20 0Q9 18 0 18T-10 7Z", throat),
    flat("M-5 15.5q5-4 10 0-5 3-10 0", pink),
    flat("M-8.5 8.4q8.5 2.4 17 0l-.8 2.6q-7.7 2-15.4 0", white),
  ),
  teeth: panel("M-9 9q9 1 18 0 2 7-3 7h-12q-5 0-3-7Z", white) + line("M-4 10v6m4-6v6m4-6v6M-9 12.7h18", 0.7),
  howl: panel("M-9 17C-11 4 11 4 9 17q-9 3-18 0Z", throat) + flat("M-6 16.6q6-6 12 0-6 1.6-12 0", pink),
  tongue: panel("M1 13q1 8 5 6t1-8Z", pink) + line("M-8 10q4 5 8 3t9-4"),
} satisfies Record<string, Svg>;

export type Eyes = keyof typeof eyeKinds;
export type Mouth = keyof typeof mouthKinds;

export const eyes = (kind: Eyes, lidColour: string): Svg => fine(eyeKinds[kind](lidColour));
export const mouth = (kind: Mouth): Svg => fine(mouthKinds[kind]);
export const face = (gaze: Eyes, lips: Mouth, colour: string): Svg => mouth(lips) + eyes(gaze, colour);

export const drop = fine(panel("M0-6q7 9 0 10-7-1 0-10Z", sky));
