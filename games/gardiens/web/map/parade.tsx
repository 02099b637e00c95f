import type { Gardiens } from "games/gardiens/web/module/gardiens";
import type { Era, World } from "games/gardiens/web/module/types";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import "./parade.css";

interface FigureProps {
  gardiens: Gardiens;
  era: Era;
  character: string;
}

/** A character's loop, as a strip of frames that CSS steps through. */
export function Figure({ gardiens, era, character }: FigureProps) {
  const frames = useMemo(() => gardiens.parade({ era, character, level: 1 }), [era, character]);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    frames.forEach(({ pixels, width }, index) => {
      context?.putImageData(new ImageData(pixels, width), index * width, 0);
    });
  }, [frames]);

  const [first] = frames;
  if (!first) return null;
  return (
    <span
      class="figure"
      style={{ "--frames": frames.length, "--columns": first.width, "--rows": first.height }}
    >
      <canvas ref={canvas} class="pixelated" width={first.width * frames.length} height={first.height} />
    </span>
  );
}

export function Parade({ gardiens, worlds }: { gardiens: Gardiens; worlds: World[] }) {
  const marchers = worlds.flatMap(({ era, parade }) => parade.map((character) => ({ era, character })));
  return (
    <div class="parade" style={{ "--marchers": marchers.length }} aria-hidden="true">
      {marchers.map((marcher, index) => (
        <span key={index} class="marcher" style={{ "--rank": index }}>
          <Figure gardiens={gardiens} {...marcher} />
        </span>
      ))}
    </div>
  );
}
