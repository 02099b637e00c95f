import type { Film } from "games/gardiens/web/module/studio";
import type { Picture } from "games/gardiens/web/module/types";
import type { CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./portrait.css";

/** The size in CSS pixels, near `scale` and not above it, that covers whole device pixels. */
export function crispScale(scale: number): number {
  return Math.max(1, Math.floor(scale * devicePixelRatio)) / devicePixelRatio;
}

/** The frames side by side. */
function Strip({ film: { era, frames }, style }: { film: Film; style: CSSProperties }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    const paint = () => {
      frames.forEach(({ pixels, width }, index) => {
        element?.getContext("2d")?.putImageData(new ImageData(pixels, width), index * width, 0);
      });
    };
    paint();
    element?.addEventListener("contextrestored", paint);
    return () => element?.removeEventListener("contextrestored", paint);
  }, [frames]);
  const { width = 0, height = 0 } = frames[0] ?? {};
  return (
    <canvas
      key={era}
      ref={canvas}
      class={era === "pixel" ? "pixelated" : "developed"}
      width={width * frames.length}
      height={height}
      style={style}
    />
  );
}

interface PortraitProps {
  film: Film | undefined;
  /** In CSS pixels: the height that it fills or, for pixel art, stays within. */
  size: number;
  /** Of pixel art: the same for all, so that big characters look big. It gives way to `size`. */
  scale: number;
}

function shownSize({ width, height }: Picture, { film, size, scale }: PortraitProps) {
  const fitting = size / height;
  const factor = film?.era === "pixel" ? crispScale(Math.max(1, Math.min(scale, fitting))) : fitting;
  return { width: `${width * factor}px`, height: `${height * factor}px` };
}

/** A decorative picture from the studio. Several frames play in a loop. */
export function Portrait(props: PortraitProps) {
  const { film } = props;
  const first = film?.frames[0];
  if (!film || !first) return null;
  const size = shownSize(first, props);
  if (film.frames.length === 1) return <Strip film={film} style={size} />;
  return (
    <span class="loop" style={size}>
      <Strip film={film} style={{ "--frames": film.frames.length }} />
    </span>
  );
}
