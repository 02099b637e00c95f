// What campers bring. Each thing stands on the origin, at the scale of a camper seen from some way off.

import { flower } from "games/camping/web/art/kit/campers";
import {
  at,
  ball,
  blue,
  box,
  brown,
  cream,
  dot,
  green,
  orange,
  oval,
  panel,
  pastis,
  pink,
  red,
  shadowOf,
  shape,
  skin,
  sky,
  slate,
  steel,
  teal,
  tube,
  white,
  yellow,
} from "games/camping/web/art/kit/pen";
import { all, flat, line, mix, paired, type Svg, spot, times } from "web/drawing/svg";

const dark = "#5a2438";

export const tent = (colour: string) =>
  all(
    line("M-12-38-40 0M20-36 42-2", 1),
    panel("M-12-38Q4-33 20-36q5 20 16 32L10 0Z", shadowOf(colour)),
    line("M4-34Q10-16 22-3", 3, cream),
    panel("M-12-38Q-18-16-33 0H11Q-6-16-12-38Z", colour),
    panel("M-12-26Q-14-9-22 0H-1Q-10-9-12-26Z", dark),
    panel("M-12-26Q-8-12 3-8L-1 0Q-10-9-12-26Z", cream),
    line("M-12-38v-5M20-36v-4"),
  );

export const domeTent = (colour: string) =>
  all(
    shape("M-31 0C-30-46 30-46 31 0Z", colour),
    panel("M-18 0C-16-46 16-46 18 0Z", cream),
    panel("M-10 0C-9-29 9-29 10 0Z", dark),
    dot(-2.6, -11, 2.4, white),
    dot(2.6, -11, 2.4, white),
    dot(-2, -11, 1),
    dot(3.2, -11, 1),
  );

export const frameTent = (colour: string) =>
  all(
    shape("M-30 0-26-27H26L30 0Z", cream),
    panel("M3 0V-24H20L22 0Z", colour),
    box(-21, -19, 17, 11, sky),
    line("M-12.5-19v11", 1),
    shape("M-30-26-20-38H20L30-26q-5 6-10 0-5 6-10 0-5 6-10 0-5 6-10 0-5 6-10 0-5 6-10 0Z", colour),
  );

export const wheel = (x: number, y: number, radius = 7) =>
  ball(x, y, radius, slate) + ball(x, y, radius * 0.42, cream);

export const curtainedWindow = (x: number, y: number) =>
  at([x, y], box(-11, -7, 22, 14, sky, 4), paired(flat("M10-6H2q1 7 8 9Z", yellow)));

export const caravan = (colour: string) =>
  all(
    line("M32-9h13v8", 2.6),
    shape("M-30-6C-44-16-38-48-10-48H8C34-48 42-20 33-6Z", white),
    panel("M-36.5-22H36.3Q37-12 33-6H-30q-6-5-6.5-16Z", colour),
    curtainedWindow(-15, -33),
    shape("M8-7V-34q8-9 16 0V-7Z", cream),
    ball(16, -29, 3.6, sky),
    dot(21, -19, 1.2),
    flower(-27, -15),
    wheel(-11, -6),
  );

export const awning = (colour: string) =>
  all(
    line("M-23-28V0M23-28V0", 1.8),
    panel("M-18-42H18L26-29q-5.2 7-10.4 0-5.2 7-10.4 0-5.2 7-10.4 0-5.2 7-10.4 0-5.2 7-10.4 0Z", cream),
    paired(panel("M18-42 26-29q-5.2 7-10.4 0L11-42Z", colour)),
    panel("M-3.6-42h7.2l1.6 13q-5.2 7-10.4 0Z", colour),
  );

export const aerial = line("M0 0V-20M-10-20 10-16M-8-24l-1 8M-3-23l-1 8M3-21l-1 7M8-19l-1 6", 1.5);

export const car = (colour: string) =>
  all(
    shape("M-30-6C-32-24-20-34-4-34 8-34 11-26 14-21q16 0 17 15Z", colour),
    panel("M-19-20q3-10 12-10v10ZM-3-20v-10q9 0 12 10Z", sky),
    ball(28, -19, 3, yellow),
    wheel(-17, -5, 6),
    wheel(19, -5, 6),
  );

export const gnome = (hatColour: string) =>
  all(
    paired(oval(5, -2, 5, 2.6, brown)),
    shape("M-7-19Q-13-6-9-4H9Q13-6 7-19Z", green),
    shape("M-8-23Q-10-11 0-6 10-11 8-23Z", white),
    oval(0, -22, 6.5, 4.4, skin),
    paired(dot(3, -22.6, 1)),
    dot(0, -19.6, 2.2, pink),
    shape("M-9-24Q-5-38 4-43 4-33 9-24 0-28-9-24Z", hatColour),
  );

export const paddlingPool = (colour: string, bather: Svg = "") =>
  all(
    shape("M-22-12v6c0 9 44 9 44 0v-6Z", yellow),
    oval(0, -12, 23, 8.5, colour),
    oval(0, -13, 17, 4.6, sky),
    bather,
  );

export const duck = all(
  shape("M-8-8q3 3 8 1 7-1 6 4Q4 1-2 0-8-1-8-8Z", yellow),
  shape("M6-12l6 1-6 3Z", orange),
  ball(3, -11, 4.2, yellow),
  dot(4, -12, 1),
);

export const parasol = (colour: string) =>
  at(
    [0, 0, 1, -8],
    line("M0 0V-46", 2),
    shape("M-22-29C-16-48 16-48 22-29q-7-3-14 1-8-4-16 0-7-4-14-1Z", colour),
    panel("M0-43q7 5 8 15-8-4-16 0 1-10 8-15Z", cream),
  );

export const flamingo = all(
  line("M-1 0V-15M3-15l4 6-8 1", 1.5),
  tube("M6-20C15-26 0-31 6-38", 2.6, pink),
  shape("M-15-25q8 3 13 0 12-1 10 7-4 7-14 3-7-3-9-10Z", pink),
  shape("M10-40q8 2 5 9l-6-4Z", cream),
  ball(8, -38, 3.6, pink),
  dot(8.5, -38.5, 1),
);

export const grill = (colour: string) =>
  all(
    line("M-5-11-10 0M5-11 10 0", 2),
    shape("M-9-21q-3-7 2-11 0 5 3 4 0-7 5-9 0 7 4 9l2-4q5 6 2 11Z", yellow),
    shape("M-14-21C-13-5 13-5 14-21Z", colour),
  );

export const cooler = (colour: string) =>
  all(
    line("M-8-19v-6H8v6", 2.2),
    box(-13, -17, 26, 17, colour, 3),
    box(-14.5, -21, 29, 6, white),
    box(-2.5, -17, 5, 6, yellow, 1),
  );

export const pennant = (colour: string) => line("M0 0V-22", 1.8) + shape("M0-23 17-18 0-12Z", colour);

export const crown = shape("M-10 0-14-15l8 6 6-10 6 10 8-6L10 0Z", yellow) + dot(0, -5, 2, red);

export const boule = (x: number, y: number, radius: number) =>
  at(
    [x, y, radius / 10],
    ball(0, 0, 10, steel),
    line("M-9-3Q0-1 4 9M-7-7Q4-4 8 6", 0.8, slate),
    spot(-2, -5.5, 3, 1.8, white),
  );

export const glassColour = mix(sky, white, 0.7);

export const tumbler = (drink = pastis) =>
  all(
    panel("M-8-23H8L5.5 0h-11Z", glassColour),
    flat("M-6.4-17H6.4L4.8-2.5h-9.6Z", drink),
    line("M-4-20l1.2 14", 1.2, white),
  );

export const bottle = (colour: string) =>
  all(
    shape("M-7 0V-22l4.5-7v-9h5v9L7-22V0Z", colour),
    box(-7, -18, 14, 11, cream, 0),
    dot(0, -12.5, 2.6, red),
    box(-3, -41, 6, 4, red, 1),
  );

export const briefs = (colour: string) =>
  all(shape("M-14 0H14l1 8Q5 9 4 19h-8Q-5 9-15 8Z", colour), line("M-13 3.5H13M0 4v6l-3 5m3-5 3 5", 1));

export const sausage = (colour = red) => tube("M-9 0Q0 5 9 0", 4.6, colour);

export const table = (colour = teal) =>
  all(tube("M-22-22 18 0M22-22-18 0", 1.4, steel), box(-32, -27, 64, 5, colour));

export const foldingChair = (colour = blue) =>
  all(
    tube("M-20-22 17 0M20-22-17 0M-21-22V-54H21V-22", 1.4, steel),
    box(-21, -52, 42, 33, cream),
    times(4, (n) => flat(`M${n * 10 - 18}-51h6v31h-6Z`, colour)),
  );
