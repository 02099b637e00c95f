import { useEra } from "games/gardiens/web/theme/era";
import { palette } from "games/gardiens/web/theme/palette";
import { PixelArt } from "games/gardiens/web/theme/pixel_art";
import { type IconName, pixelIcons } from "games/gardiens/web/theme/pixel_icons";
import { type Shape, smoothIcons, smoothSide } from "games/gardiens/web/theme/smooth_icons";

export type { IconName };

/** All the outlines come first, so that only the silhouette has one. --icon-outline is their width. */
function SmoothArt({ shapes }: { shapes: Shape[] }) {
  return (
    <g class="smooth-art" stroke-linejoin="round" stroke-linecap="round">
      {shapes.map(([, path, width = 0]) => (
        <path key={`outline ${path}`} class="icon-outline" d={path} style={{ "--line": `${width}px` }} />
      ))}
      {shapes.map(([letter, path, width]) => (
        <path
          key={path}
          d={path}
          style={
            width ? { fill: "none", stroke: palette[letter], strokeWidth: width } : { fill: palette[letter] }
          }
        />
      ))}
    </g>
  );
}

/**
 * Decorative: its button or its line needs a text or a label too. In every era it takes the room
 * of its pixel drawing, whose pixels measure --icon-px: 2px by default.
 */
export function Icon({ name, class: className = "" }: { name: IconName; class?: string }) {
  const isPixel = useEra() === "pixel";
  const drawing = pixelIcons[name];
  const [columns, rows] = [drawing[0]?.length ?? 0, drawing.length];
  return (
    <svg
      class={`icon ${className}`}
      style={{ "--icon-columns": columns, "--icon-rows": rows }}
      viewBox={isPixel ? `0 0 ${columns} ${rows}` : `0 0 ${smoothSide} ${smoothSide}`}
      preserveAspectRatio={isPixel ? undefined : "xMidYMid slice"}
      aria-hidden="true"
    >
      {isPixel ? <PixelArt drawing={drawing} /> : <SmoothArt shapes={smoothIcons[name]} />}
    </svg>
  );
}
