// What the workshop's charts share. Each is one SVG of a given width, for the page and for the sheets.

import { type ComponentChild, render } from "preact";
import { useWidth } from "web/ui/size";

export type Span = readonly [from: number, to: number];

export function scale([low, high]: Span, [from, to]: Span): (value: number) => number {
  return (value) => from + (to - from) * Math.min(1, Math.max(0, (value - low) / (high - low)));
}

/** Round numbers, no more than `most` steps apart in all. */
export function ticksOver([low, high]: Span, most: number): number[] {
  const least = (high - low) / Math.max(1, most);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= least) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function pathThrough(points: (readonly [number, number])[]): string {
  return points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

/** Draws at the width that the page gives it. */
export function Fitted({ children: draw }: { children(width: number): ComponentChild }) {
  const { element, width } = useWidth();
  return (
    <div class="fitted" ref={element}>
      {width >= 1 && draw(Math.floor(width))}
    </div>
  );
}

const paints = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "font", "text-anchor"];

/** Away from the page an SVG has no style sheet, so it takes its paints along. */
export async function pictureOf(chart: ComponentChild): Promise<HTMLImageElement> {
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  render(chart, holder);
  const painted = [...holder.querySelectorAll<SVGElement>("svg *")].map((shape) => {
    const style = getComputedStyle(shape);
    return [shape, paints.map((paint) => [paint, style.getPropertyValue(paint)] as const)] as const;
  });
  for (const [shape, values] of painted)
    for (const [paint, value] of values) shape.style.setProperty(paint, value);
  const text = new XMLSerializer().serializeToString(holder.firstElementChild ?? holder);
  render(null, holder);
  holder.remove();
  const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await picture.decode();
  return picture;
}
