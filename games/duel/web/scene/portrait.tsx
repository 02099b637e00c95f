import { useApp } from "games/duel/web/app";
import type { Sitter } from "games/duel/web/scene/portraits";
import { useLayoutEffect, useRef } from "preact/hooks";

export function Portrait(sitter: Sitter) {
  const picture = useApp().scene.portraits.of(sitter).value;
  const element = useRef<HTMLCanvasElement>(null);
  const shown = useRef("");
  useLayoutEffect(() => {
    const canvas = element.current;
    // A figure that changes side keeps its old colours until the new ones are painted.
    if (!canvas || (!picture && shown.current === sitter.figure)) return;
    shown.current = sitter.figure;
    Object.assign(canvas, { width: picture?.width ?? 1, height: picture?.height ?? 1 });
    if (picture) canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }, [picture, sitter.figure]);
  return <canvas ref={element} class="portrait" />;
}

export function Medallion({ figure, side }: Omit<Sitter, "isBust">) {
  return (
    <span class="medallion">
      <Portrait figure={figure} side={side} isBust />
    </span>
  );
}
