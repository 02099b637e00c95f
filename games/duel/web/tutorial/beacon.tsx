// The arrow over what to click next.
import { useSignalEffect } from "@preact/signals";
import { useApp } from "games/duel/web/app";
import type { Duel } from "games/duel/web/module/duel";
import { pieceAt } from "games/duel/web/module/table";
import type { Pixel } from "games/duel/web/module/types";
import type { Gesture } from "games/duel/web/tutorial/gesture";
import { useRef } from "preact/hooks";

/** How far inside a control's top edge the arrow points, so that its label stays readable. */
const insetPixels = 8;

function pixelOf(duel: Duel, place: Gesture["place"]): Pixel | null {
  if (typeof place !== "string") return duel.call("pixelOf", { cell: place });
  const box = document.querySelector(place)?.getBoundingClientRect();
  return box ? [box.left + box.width / 2, box.top + insetPixels] : null;
}

/** To be given a new key when its place changes. */
export function Beacon({ place }: Pick<Gesture, "place">) {
  const { duel, scene, play } = useApp();
  const isFigure = typeof place !== "string" && pieceAt(play.table.value?.round, place) !== undefined;
  const element = useRef<HTMLDivElement>(null);
  // The camera and the cards move, so it follows them at every frame.
  useSignalEffect(() => {
    const pixel = scene.glance.value && pixelOf(duel, place);
    if (!element.current) return;
    element.current.hidden = !pixel;
    if (pixel) element.current.style.translate = `${pixel[0]}px ${pixel[1]}px`;
  });
  return (
    <div ref={element} class={`beacon ${isFigure ? "from-below" : ""}`} hidden>
      {typeof place !== "string" && <i />}
      <svg viewBox="0 0 32 40" aria-hidden="true">
        <path d="M16 38 3 19h8V3h10v16h8Z" />
      </svg>
    </div>
  );
}
