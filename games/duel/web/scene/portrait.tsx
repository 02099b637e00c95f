import { useApp } from "games/duel/web/app";
import type { Sitter } from "games/duel/web/scene/portraits";
import { useLayoutEffect, useRef } from "preact/hooks";

export function Portrait(sitter: Sitter) {
  const picture = useApp().scene.portraits.of(sitter).value;
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    Object.assign(canvas, { width: picture?.width ?? 1, height: picture?.height ?? 1 });
    if (picture) canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }, [picture]);
  return <canvas ref={element} class="portrait" />;
}

export function Medallion({ figure, side }: Omit<Sitter, "isBust">) {
  return (
    <span class="medallion">
      <Portrait figure={figure} side={side} isBust />
    </span>
  );
}
