import { palette } from "games/gardiens/web/theme/palette";

/** Rows of one letter of the palette a pixel. A dot is clear. */
export type Drawing = readonly string[];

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

/** One unit of its SVG is one pixel. */
export function PixelArt({ drawing }: { drawing: Drawing }) {
  return (
    <g shape-rendering="crispEdges">
      {pathsOf(drawing).map(([letter, path]) => (
        <path key={letter} d={path} style={{ fill: palette[letter] }} />
      ))}
    </g>
  );
}
