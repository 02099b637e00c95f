// The brush that paints every spell: night colours, light from the upper left, and things that glow.
import {
  all,
  flat,
  line,
  mix,
  type Paints,
  paint,
  placer,
  type Svg,
  scatter,
  spot,
  svgFile,
  tag,
  times,
  withPaints,
} from "web/drawing/svg";

export const night = "#120e24";
export const dusk = "#2a2050";
export const white = "#fffaf0";
export const bone = "#eadfc2";
export const gold = "#f0c050";
export const brass = "#c98d3a";
export const ember = "#ff8a2a";
export const blood = "#e0344a";
export const rose = "#f078b4";
export const violet = "#9a5cf0";
export const indigo = "#4c4fd0";
export const azure = "#4aa8ff";
export const ice = "#a8e6ff";
export const teal = "#25c4b8";
export const moss = "#3f9a50";
export const venom = "#a8e83c";
export const bark = "#7c4c34";
export const stone = "#8a84a0";
export const steel = "#b8c4dc";
export const flesh = "#f0b48c";

const penWidth = 0.8;

export const lighter = (colour: string, share = 0.45) => mix(colour, "#fff6d8", share);
export const darker = (colour: string, share = 0.5) => mix(colour, "#1a0f40", share);

const stop = (offset: number, colour: string, opacity?: number) =>
  tag("stop", { offset, "stop-color": colour, "stop-opacity": opacity });
const downwards = (id: string, ...stops: Svg[]) => tag("linearGradient", { id, x2: 0, y2: 1 }, ...stops);

const paints: Paints<"lit" | "glow" | "rim" | "sinks" | "rises"> = {
  lit: (id, colour) =>
    tag(
      "linearGradient",
      { id, x1: 0.15, x2: 0.8, y2: 1 },
      stop(0, lighter(colour, 0.4)),
      stop(0.42, colour),
      stop(1, darker(colour, 0.62)),
    ),
  glow: (id, colour) =>
    tag("radialGradient", { id }, stop(0, colour, 0.9), stop(0.4, colour, 0.4), stop(1, colour, 0)),
  rim: (id, colour) =>
    tag("radialGradient", { id }, stop(0.55, colour, 0.03), stop(0.85, colour, 0.3), stop(1, colour, 0.8)),
  sinks: (id, colour) => downwards(id, stop(0, colour), stop(1, colour, 0)),
  rises: (id, colour) => downwards(id, stop(0, colour, 0), stop(1, colour)),
};

export const at = placer(penWidth);

/** A whole SVG file. */
export function painted(width: number, height: number, picture: Svg): string {
  const pen = {
    fill: "none",
    stroke: night,
    "stroke-width": penWidth,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return svgFile(width, height, withPaints(paints, tag("g", pen, picture)));
}

// Solid things, outlined and lit.
export const shape = (d: string, colour: string) => tag("path", { d, fill: paint("lit", colour) });
export const oval = (cx: number, cy: number, rx: number, ry: number, colour: string) =>
  tag("ellipse", { cx, cy, rx, ry, fill: paint("lit", colour) });
export const ball = (x: number, y: number, radius: number, colour: string) =>
  oval(x, y, radius, radius, colour);
export const rod = (d: string, width: number, colour: string) =>
  line(d, width + 1.4) + line(d, width, colour);

// Light and shadow, without an outline.
export const dot = (x: number, y: number, radius: number, colour: string) =>
  spot(x, y, radius, radius, colour);
export const glow = (x: number, y: number, radius: number, colour: string, height = radius) =>
  spot(x, y, radius, height, paint("glow", colour));
/** Strongest at its top, and gone at its foot. */
export const sinking = (d: string, colour: string) => flat(d, paint("sinks", colour));
export const rising = (d: string, colour: string) => flat(d, paint("rises", colour));

export const ringPath = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${rx * 2} 0a${rx} ${ry} 0 1 0 ${-rx * 2} 0`;

/** A line of light. */
export const neon = (d: string, width: number, colour: string) =>
  all(
    line(d, width * 3 + 3, `${colour}26`),
    line(d, width * 1.6 + 1, `${colour}90`),
    line(d, width * 0.8, lighter(colour, 0.75)),
  );

export const bubble = (x: number, y: number, radius: number, colour: string) =>
  at(
    [x, y, radius / 20],
    dot(0, 0, 20, paint("rim", colour)),
    line(ringPath(0, 0, 20), undefined, lighter(colour)),
    line("M-16-5q2-8 9-11", 1.3, white),
  );

export const flattened = (share: number, ...parts: Svg[]) =>
  tag("g", { transform: `scale(1 ${share})` }, ...parts);

/** A cubic Bézier curve: start, two handles, end. */
export type Curve = readonly [number, number, number, number, number, number, number, number];

function pointOn([ax, ay, bx, by, cx, cy, dx, dy]: Curve, share: number) {
  const blend = (t: number, a: number, b: number, c: number, d: number) =>
    (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t ** 3 * d;
  const [x, y] = [blend(share, ax, bx, cx, dx), blend(share, ay, by, cy, dy)];
  return {
    x,
    y,
    angle: Math.atan2(blend(share + 0.01, ay, by, cy, dy) - y, blend(share + 0.01, ax, bx, cx, dx) - x),
  };
}

/** The outline of a stroke whose width goes from `start` to `end`, swollen by `belly` in between. */
export function taper(curve: Curve, start: number, end: number, belly = 0): string {
  const steps = 24;
  const edge = (side: number) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const share = step / steps;
      const { x, y, angle } = pointOn(curve, share);
      const half = (side * (start + (end - start) * share + belly * Math.sin(share * Math.PI))) / 2;
      return `${(x - Math.sin(angle) * half).toFixed(1)} ${(y + Math.cos(angle) * half).toFixed(1)}`;
    });
  return `M${[...edge(1), ...edge(-1).reverse()].join(" ")}Z`;
}

/** One brush stroke, pointed at both ends. */
export const wisp = (curve: Curve, width: number, colour: string) => flat(taper(curve, 0, 0, width), colour);

/** Spreads things along a curve, each with its x axis on it. */
export const along = (curve: Curve, count: number, draw: (index: number) => Svg): Svg =>
  times(count, (index) => {
    const { x, y, angle } = pointOn(curve, (index + 0.5) / count);
    return at([x, y, 1, (angle * 180) / Math.PI], draw(index));
  });

/** Strews things of various sizes over a rectangle, given by its centre and half sizes. */
export const strewn = (
  [x, y, reachX, reachY]: readonly [number, number, number, number],
  count: number,
  thing: Svg,
  turn = 0,
): Svg =>
  times(count, (index) => {
    const draw = (seed: number) => scatter(index, x + y * 3 + seed) * 2 - 1;
    const across = ((index + 0.5 + draw(0) * 0.5) / count) * 2 - 1;
    return at([x + across * reachX, y + draw(1) * reachY, 0.8 + draw(2) * 0.4, draw(3) * turn], thing);
  });

/** By card id. Each is 160 by 120, and is painted only when asked for. */
export type Pictures = Record<string, () => Svg>;
