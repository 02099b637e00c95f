import "./art.css";
import { useId } from "preact/hooks";
import type { Svg } from "web/drawing/svg";
import { inked } from "./kit/pen";

/** One of our own drawings, inside an <svg>. Its paints get ids of their own: a hidden twin's would not show. */
export function Drawn({ drawing, class: className }: { drawing: Svg; class?: string }) {
  const markup = inked(drawing).replace(/ id="|url\(#/g, `$&${useId()}`);
  return <g class={className} dangerouslySetInnerHTML={{ __html: markup }} />;
}
