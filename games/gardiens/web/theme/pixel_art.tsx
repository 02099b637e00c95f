/** Rows of one letter a pixel. A dot is clear; `#` takes the colour of the text. */
export type Drawing = readonly string[];

const palette: Record<string, string> = {
  "#": "currentColor",
  k: "var(--ink)",
  w: "var(--cream)",
  Y: "var(--gold-light)",
  y: "var(--gold)",
  o: "var(--gold-dark)",
  R: "var(--red-light)",
  r: "var(--red)",
  m: "var(--red-dark)",
  G: "var(--green-light)",
  g: "var(--green)",
  d: "var(--green-dark)",
  S: "#cfcde0",
  s: "var(--stone-light)",
  t: "var(--stone)",
  N: "var(--wood-light)",
  n: "var(--wood)",
  B: "#c8f2ff",
  b: "#58aee8",
};

/** One SVG path for each colour, made of the runs of its letter. */
function pathsOf(drawing: Drawing): [letter: string, path: string][] {
  const paths = new Map<string, string>();
  drawing.forEach((row, y) => {
    for (const { 0: run, 1: letter = "", index } of row.matchAll(/([^.])\1*/g)) {
      paths.set(letter, `${paths.get(letter) ?? ""}M${index} ${y}h${run.length}v1h-${run.length}z`);
    }
  });
  return [...paths];
}

/** A decorative drawing. The CSS variable --icon-px is the size of its pixels: 2px by default. */
export function PixelArt({ drawing, class: className = "" }: { drawing: Drawing; class?: string }) {
  const columns = drawing[0]?.length ?? 0;
  return (
    <svg
      class={`icon ${className}`}
      style={{ "--icon-columns": columns, "--icon-rows": drawing.length }}
      viewBox={`0 0 ${columns} ${drawing.length}`}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      {pathsOf(drawing).map(([letter, path]) => (
        <path key={letter} d={path} style={{ fill: palette[letter] }} />
      ))}
    </svg>
  );
}
