// What is drawn over the cake to help its maker, and that players never see.
import type { ReadonlySignal } from "@preact/signals";
import { useEditor } from "games/gouter/web/editor/editor";
import { texts } from "games/gouter/web/editor/texts";
import type { Mark, Point } from "games/gouter/web/module/editor_types";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Hatches what is not joined to the plate. */
export function Falls() {
  const { draft, easel } = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { falls } = draft.findings.value;

  useLayoutEffect(() => {
    if (falls) canvas.current?.getContext("2d")?.putImageData(falls, 0, 0);
  }, [falls]);

  if (!falls) return null;
  const [left, top] = easel.toCss([0, 0]);
  const [right, bottom] = easel.toCss(draft.sheet.value.size);
  const style = { left, top, width: right - left, height: bottom - top };
  return <canvas ref={canvas} class="falls" width={falls.width} height={falls.height} style={style} />;
}

function Sketch({ mark }: { mark: Mark }) {
  const { facts } = useEditor();
  const color = `rgb(${facts.materials.find(({ id }) => id === mark.material)?.color.join(" ")})`;
  const [[x1, y1], [x2, y2]] = [mark.from, mark.to];
  const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  if (mark.shape === "line") {
    return <line class="sketch-line" {...{ x1, y1, x2, y2 }} stroke={color} stroke-width={2 * mark.radius} />;
  }
  const rounding = mark.shape === "oval" ? { rx: width / 2, ry: height / 2 } : {};
  return (
    <rect
      class="sketch"
      x={Math.min(x1, x2)}
      y={Math.min(y1, y2)}
      {...{ width, height }}
      {...rounding}
      fill={color}
    />
  );
}

/** Where the tool in hand would leave its mark. */
function Aim({ hover }: { hover: ReadonlySignal<Point | null> }) {
  const { hand } = useEditor();
  const sketch = hand.sketch.value;
  if (sketch) return <Sketch mark={sketch} />;
  if (!hover.value || !["brush", "eraser", "line"].includes(hand.tool.value)) return null;
  const [cx, cy] = hover.value;
  return <circle class="aim" {...{ cx, cy }} r={hand.radius.value} />;
}

export function Guides({ hover }: { hover: ReadonlySignal<Point | null> }) {
  const { draft, easel, hand } = useEditor();
  const [width, height] = draft.sheet.value.size;
  const { finalCustardY } = draft.findings.value;
  const [x, y] = easel.toCss([0, 0]);
  const [, custardTop] = easel.toCss([0, finalCustardY]);
  const map = `M0 0H${width}V${height}H0Z`;
  return (
    <>
      <svg class="guides" aria-hidden="true">
        <g transform={`translate(${x} ${y}) scale(${easel.camera.value.zoom})`}>
          <path class="beyond" d={`M-1e5 -1e5H1e5V1e5H-1e5Z${map}`} />
          <path class="guide" d={`M0 ${finalCustardY}H${width}`} />
          <Aim hover={hover} />
          {hand.isMirrored.value && (
            <g transform={`translate(${width}) scale(-1 1)`}>
              <path class="guide" d={`M${width / 2} 0V${height}`} />
              <Aim hover={hover} />
            </g>
          )}
        </g>
      </svg>
      <span class="guide-label" style={{ left: Math.max(0, x), top: custardTop }}>
        {texts.finalCustard}
      </span>
    </>
  );
}
