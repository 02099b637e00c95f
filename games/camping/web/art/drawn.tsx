import "./art.css";
import { inked } from "games/camping/web/art/kit/pen";
import { useId } from "preact/hooks";
import type { Svg } from "web/drawing/svg";

/** One of our own drawings, inside an <svg>. Its paints get ids of their own: a hidden twin's would not show. */
export function Drawn({ drawing, class: className }: { drawing: Svg; class?: string }) {
  const markup = inked(drawing).replace(/ id="|url\(#/g, `$&${useId()}`);
  return <g class={className} dangerouslySetInnerHTML={{ __html: markup }} />;
}
