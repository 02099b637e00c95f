import type { Picture } from "games/gardiens/web/module/types";
import { crispScale } from "games/gardiens/web/theme/portrait";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchSize } from "web/ui/size";
import "./painting.css";

interface PaintingProps {
  /** Called again when the size changes, and only then. Sizes are in pixels of the art. */
  paint(width: number, height: number): Picture;
  class: string;
}

/** Pixel art painted to fit its box. The CSS variable --art is the size of its pixels. */
export function Painting({ paint, class: className }: PaintingProps) {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const element = canvas.current;
    const box = element?.parentElement;
    if (!element || !box) return undefined;
    return watchSize(box, () => {
      const scale = crispScale(Number.parseFloat(getComputedStyle(box).getPropertyValue("--art")));
      const [width, height] = [Math.ceil(box.clientWidth / scale), Math.ceil(box.clientHeight / scale)];
      if (width === 0 || height === 0) return;
      Object.assign(element, { width, height });
      Object.assign(element.style, { width: `${width * scale}px`, height: `${height * scale}px` });
      element.getContext("2d")?.putImageData(new ImageData(paint(width, height).pixels, width), 0, 0);
    });
  }, []);

  return (
    <span class={`painting ${className}`} aria-hidden="true">
      <canvas ref={canvas} class="pixelated" />
    </span>
  );
}
