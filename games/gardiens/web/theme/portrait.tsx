import type { Picture } from "games/gardiens/web/module/types";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The size in CSS pixels, near `scale` and not above it, that covers whole device pixels. */
export function crispScale(scale: number): number {
  return Math.max(1, Math.floor(scale * devicePixelRatio)) / devicePixelRatio;
}

interface PortraitProps {
  picture: Picture | null;
  /** It is enlarged by the greatest whole factor that fits a square of this many CSS pixels. */
  size: number;
  class?: string;
}

/** A decorative picture from the module. */
export function Portrait({ picture, size, class: className = "" }: PortraitProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!picture) return;
    canvas.current?.getContext("2d")?.putImageData(new ImageData(picture.pixels, picture.width), 0, 0);
  }, [picture]);

  if (!picture) return null;
  const { width, height } = picture;
  const scale = crispScale(Math.max(1, size / Math.max(width, height)));
  return (
    <canvas
      ref={canvas}
      class={`pixelated ${className}`}
      width={width}
      height={height}
      style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
    />
  );
}
