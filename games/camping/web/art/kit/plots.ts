// A pitch, in a square of 100: its ground, and what stands on it at each strength.

import { flower } from "games/camping/web/art/kit/campers";
import {
  aerial,
  awning,
  caravan,
  cooler,
  domeTent,
  duck,
  flamingo,
  frameTent,
  gnome,
  grill,
  paddlingPool,
  parasol,
  pennant,
  tent,
} from "games/camping/web/art/kit/gear";
import {
  at,
  ball,
  blue,
  box,
  brown,
  cream,
  dot,
  green,
  groundShadow,
  halftone,
  lime,
  oval,
  panel,
  pink,
  red,
  shape,
  tube,
  white,
} from "games/camping/web/art/kit/pen";
import { tuft } from "games/camping/web/art/kit/scenery";
import { all, flat, line, mix, type Svg, scatter, starPath, tag } from "web/drawing/svg";

export type Side = "blue" | "red";

export const sideColours: Record<Side, string> = { blue, red };

const rounded = "M24 5H76Q95 5 95 24V76Q95 95 76 95H24Q5 95 5 76V24Q5 5 24 5Z";
const pinked = `M6 6${"l5.5-4 5.5 4".repeat(8)}${"l4 5.5-4 5.5".repeat(8)}${"l-5.5 4-5.5-4".repeat(8)}${"l-4-5.5 4-5.5".repeat(8)}Z`;

const molehill = all(
  oval(0, -8, 5, 7, "#7d6a8a"),
  dot(0, -9, 1.8, pink),
  dot(-2.4, -12, 0.8),
  dot(2.4, -12, 0.8),
  shape("M-12 0q12-12 24 0Z", brown),
);
const signpost = all(
  tube("M0 0V-14", 1.4, brown),
  at([0, -18, 1, -6], box(-10, -7, 20, 13, cream), flat("M-6 3 0-5 6 3Z", green)),
);
const weeds = [flower(0, -4) + flower(9, 2), signpost, tuft(0, 0), molehill, flower(0, 0, pink), tuft(4, -4)];

function freePlot(index: number): Svg {
  return all(
    flat(rounded, mix(lime, cream, 0.42)),
    tag("path", { d: rounded, stroke: white, "stroke-width": 3, "stroke-dasharray": "8 7" }),
    tuft(20 + scatter(index, 1) * 20, 28 + scatter(index, 2) * 20),
    tuft(56 + scatter(index, 3) * 24, 76 + scatter(index, 4) * 10),
    tag(
      "g",
      { opacity: 0.6 },
      at(
        [30 + scatter(index, 5) * 40, 52 + scatter(index, 6) * 16],
        weeds[(index * 5 + Math.floor(index / 9)) % weeds.length] ?? "",
      ),
    ),
  );
}

export function plot(index: number, side: Side | undefined): Svg {
  if (!side) return freePlot(index);
  const tint = mix(sideColours[side], side === "blue" ? "#d6f6ff" : "#ffe0b8", 0.6);
  return all(
    panel(side === "blue" ? rounded : pinked, tint),
    halftone("M8 58q42-10 84 0v20Q92 92 76 92H24Q8 92 8 78Z", mix(tint, sideColours[side], 0.4)),
  );
}

/** A thing keeps its key for as long as it stays, so that only what is new pops in. */
export interface Belonging {
  key: string;
  drawing: Svg;
}

const shelters = [tent, domeTent, frameTent];
const ornaments = [gnome, () => flamingo, grill, cooler, parasol];

/** From back to front. Each point of strength changes something. */
export function belongings(index: number, side: Side, strength: number): Belonging[] {
  const colour = sideColours[side];
  const facing = index % 2 ? -1 : 1;
  const shelter = shelters[(index + Math.floor(index / 9)) % shelters.length]?.(colour) ?? "";
  const ornament = ornaments[(index * 2) % ornaments.length]?.(colour) ?? "";
  const stages: [key: string, from: number, until: number, drawing: Svg][] = [
    ["pup", 1, 1, groundShadow(47, 65, 30) + at([47, 65, 0.85 * facing], shelter)],
    ["tent", 2, 3, groundShadow(50, 66, 40) + at([50, 66, 1.2 * facing], shelter)],
    ["aerial", 7, 8, at([66, 26, 0.9], aerial)],
    ["pennant", 8, 8, at([30, 24, 0.9], pennant(colour))],
    ["storey", 9, Infinity, at([48, 32, -0.68], caravan(colour))],
    ["caravan", 4, 8, groundShadow(48, 69, 40) + at([48, 69, 1.04], caravan(colour))],
    ["base", 9, Infinity, groundShadow(48, 75, 40) + at([48, 75, 1.04], caravan(colour))],
    ["awning", 6, Infinity, at([67, 76, 0.95], awning(colour))],
    ["pool", 7, Infinity, at([45, 94, 0.8], paddlingPool(colour, at([0, -11], duck)))],
    ["ornament", 3, 3, at([23, 90, 0.95], ornament)],
    ["ornament", 5, Infinity, at([19, 91, 0.95], ornament)],
  ];
  return stages
    .filter(([, from, until]) => strength >= from && strength <= until)
    .map(([key, , , drawing]) => ({ key: `${side}-${key}`, drawing }));
}

/** Behind a number, at the origin. */
export const badge = (side: Side) =>
  side === "blue"
    ? ball(0, 0, 17, blue) + line("M-12-6q2-5 7-7", 2, white)
    : shape(starPath(8, 21, 15.5), red);
