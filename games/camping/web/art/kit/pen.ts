// The one hand that draws all of Camping: its colours, its outline, and its shadow, which falls to the lower right.
import {
  flat,
  line,
  mix,
  type Paints,
  paint,
  placer,
  type Svg,
  spot,
  tag,
  withPaints,
} from "web/drawing/svg";

export const ink = "#3b1d1a";
export const white = "#fffdf5";
export const cream = "#fff3d6";
export const sand = "#ffdc8f";
export const yellow = "#ffc933";
export const orange = "#ff8a2b";
export const red = "#e8402f";
export const pink = "#ff8fa8";
export const purple = "#9457c9";
export const night = "#3a3585";
export const blue = "#2b7fe0";
export const sky = "#7fd6f2";
export const teal = "#1fb5b0";
export const lime = "#a8d84e";
export const green = "#58b53c";
export const forest = "#278a55";
export const brown = "#a8622f";
export const steel = "#b9c4d6";
export const slate = "#5d5873";
export const skin = "#ffc79a";
export const burnt = "#ff8468";
export const pastis = "#ffe066";

const penWidth = 1.9;

export const shadowOf = (colour: string) => mix(colour, "#7a1f6e", 0.22);

const paints: Paints<"cel" | "dots"> = {
  // A hard edge in a round gradient leaves a crescent of shadow on any shape.
  cel: (id, colour) =>
    tag(
      "radialGradient",
      { id, cx: 0.22, cy: 0.1, r: 0.9 },
      tag("stop", { offset: 0.94, "stop-color": colour }),
      tag("stop", { offset: 0.95, "stop-color": shadowOf(colour) }),
    ),
  dots: (id, colour) =>
    tag(
      "pattern",
      { id, width: 4, height: 4, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
      tag("circle", { cx: 2, cy: 2, r: 1, fill: colour }),
    ),
};

/** Every finished drawing passes through here. */
export function inked(...parts: Svg[]): Svg {
  const pen = {
    stroke: ink,
    "stroke-width": penWidth,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return withPaints(paints, tag("g", { fill: "none", ...pen }, ...parts));
}

export const at = placer(penWidth);

/** With a finer pen, for what is small and must stay clear. */
export const fine = (...parts: Svg[]) => tag("g", { "stroke-width": "1.3px" }, ...parts);

// Outlined and shaded.
export const shape = (d: string, colour: string) => tag("path", { d, fill: paint("cel", colour) });
export const oval = (cx: number, cy: number, rx: number, ry: number, colour: string) =>
  tag("ellipse", { cx, cy, rx, ry, fill: paint("cel", colour) });
export const ball = (x: number, y: number, radius: number, colour: string) =>
  oval(x, y, radius, radius, colour);
export const box = (x: number, y: number, width: number, height: number, colour: string, rx = 2) =>
  tag("rect", { x, y, width, height, rx, fill: paint("cel", colour) });

/** Outlined, without a shadow. */
export const panel = (d: string, fill: string) => tag("path", { d, fill });

// Without an outline.
export const halftone = (d: string, colour: string) => flat(d, paint("dots", colour));
export const dot = (x: number, y: number, radius: number, colour = ink) => spot(x, y, radius, radius, colour);
export const groundShadow = (x: number, y: number, radius: number) =>
  spot(x, y, radius, radius / 7 + 1, "#4a1a5a38");

/** An outlined line: an arm, a pole, a sausage. */
export const tube = (d: string, width: number, colour: string) =>
  line(d, width + 3.4) + line(d, width, colour);

/** Discs under one outline: a cloud, a perm, a bush. */
export function puffs(colour: string, ...discs: (readonly [x: number, y: number, radius: number])[]): Svg {
  const outlines = discs.map(([x, y, radius]) => ball(x, y, radius + 0.8, shadowOf(colour)));
  const shadows = discs.map(([x, y, radius]) => dot(x, y, radius, shadowOf(colour)));
  const lights = discs.map(([x, y, radius]) =>
    dot(x - radius * 0.08, y - radius * 0.12, radius * 0.86, colour),
  );
  return [...outlines, ...shadows, ...lights].join("");
}

/** What art.css animates under that name. It stays still in a file. */
export const moving = (name: string, ...parts: Svg[]) => tag("g", { class: `art-${name}` }, ...parts);
