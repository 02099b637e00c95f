// Writes SVG as text, for drawings that are composed by code. It needs no DOM, so scripts and tests draw too.
// Nothing is escaped: never pass it a player's words.

/** Some elements, without an <svg> round them. */
export type Svg = string;

/** A negative scale mirrors left and right. */
export type Place = readonly [x: number, y: number, scale?: number, degrees?: number];

const rounded = (value: number) => Math.round(value * 100) / 100;

export function tag(
  name: string,
  attributes: Record<string, string | number | undefined>,
  ...inside: Svg[]
): Svg {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value) : value}"`)
    .join("");
  return inside.length > 0 ? `<${name}${written}>${inside.join("")}</${name}>` : `<${name}${written}/>`;
}

/** Later parts cover earlier ones. */
export const all = (...parts: Svg[]): Svg => parts.join("");

export const times = (count: number, draw: (index: number) => Svg): Svg =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

/** The parts, and their mirror image across x = 0. */
export const paired = (...parts: Svg[]): Svg =>
  all(tag("g", { transform: "scale(-1 1)" }, ...parts), ...parts);

/** Copies turned evenly round the origin. */
export const around = (count: number, ...parts: Svg[]): Svg =>
  times(count, (index) => tag("g", { transform: `rotate(${rounded((index * 360) / count)})` }, ...parts));

/** Without a width, it is the pen's. */
export const line = (d: string, width?: number, colour?: string): Svg =>
  tag("path", { d, "stroke-width": width, stroke: colour });

// These two have no outline.
export const flat = (d: string, fill: string): Svg => tag("path", { d, fill, stroke: "none" });
export const spot = (cx: number, cy: number, rx: number, ry: number, fill: string): Svg =>
  tag("ellipse", { cx, cy, rx, ry, fill, stroke: "none" });

export const faded = (opacity: number, ...parts: Svg[]): Svg => tag("g", { opacity }, ...parts);

/**
 * Makes the function that places parts, for a pen of that width. Outlines grow and shrink much less than what they
 * surround, so that large and small things look drawn by one hand. A pen's width is the only one written with "px".
 */
export function placer(penWidth: number): (place: Place, ...parts: Svg[]) => Svg {
  return ([x, y, scale = 1, degrees = 0], ...parts) => {
    const moved = `translate(${rounded(x)} ${rounded(y)})${degrees ? `rotate(${rounded(degrees)})` : ""}`;
    if (scale === 1) return tag("g", { transform: moved }, ...parts);
    const size = rounded(Math.abs(scale));
    const pen = (width: number) => `${rounded(width / size ** 0.65)}px`;
    const inside = all(...parts).replace(/"([\d.]+)px"/g, (_, width: string) => `"${pen(Number(width))}"`);
    return tag(
      "g",
      { transform: `${moved}scale(${rounded(scale)} ${size})`, "stroke-width": pen(penWidth) },
      inside,
    );
  };
}

/** Colours are written #rrggbb. A share of 0 gives the first. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string) => Number.parseInt(colour.slice(start, start + 2), 16);
    const value = Math.round(read(from) * (1 - share) + read(to) * share);
    return value.toString(16).padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/** Looks random, from 0 to 1, but depends on its arguments alone. */
export function scatter(index: number, seed: number): number {
  const stirred = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b);
  const again = Math.imul(stirred ^ (stirred >>> 15), 0x2c1b3c6d);
  return (Math.imul(again ^ (again >>> 13), 0x297a2d39) >>> 8) / 2 ** 24;
}

/** The path of a star round the origin, with a point at the top. */
export function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / points, index % 2 ? inner : outer];
    return `${rounded(Math.sin(angle) * radius)} ${rounded(-Math.cos(angle) * radius)}`;
  });
  return `M${corners.join(" ")}Z`;
}

/** Gradients or patterns, by kind: each makes the definition of one colour's. */
export type Paints<Kind extends string> = Record<Kind, (id: string, colour: string) => Svg>;

/** A fill that `withPaints` will define. */
export const paint = (kind: string, colour: string) => `url(#${kind}-${colour.slice(1)})`;

/** Puts before a drawing the definitions of the paints that it uses, and no others. */
export function withPaints<Kind extends string>(paints: Paints<Kind>, drawing: Svg): Svg {
  const definitions = (Object.keys(paints) as Kind[]).flatMap((kind) =>
    [...new Set(drawing.match(new RegExp(`(?<=#)${kind}-[0-9a-f]{6}`, "g")))].map((id) =>
      paints[kind](id, `#${id.slice(-6)}`),
    ),
  );
  return tag("defs", {}, ...definitions) + drawing;
}

export const svgFile = (width: number, height: number, drawing: Svg): string =>
  tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}`, width, height },
    drawing,
  );
