// The spawns and the cherry, at a fighter's real size. They can be dragged, or moved by the arrow keys.

import { useEditor } from "games/gouter/web/editor/editor";
import type { Marker } from "games/gouter/web/editor/hand";
import { addressOfPixels } from "games/gouter/web/editor/pictures";
import { texts } from "games/gouter/web/editor/texts";
import { useMemo } from "preact/hooks";
import { arrowOf } from "web/keys";

const nudgePixels = 4;
const cherryPixels = 128;

interface MarkersProps {
  onGrab: (event: PointerEvent, marker: Marker) => void;
}

export function Markers({ onGrab }: MarkersProps) {
  const { draft, easel, facts, gouter, hand } = useEditor();
  const cherry = useMemo(
    () => addressOfPixels(gouter.draw({ kind: "icon", id: "cherry" }, cherryPixels)),
    [],
  );
  const { spawns } = draft.sheet.value;
  const faulty = new Set(draft.findings.value.errors.map(({ path }) => path));
  const markers: Marker[] = [...spawns.keys(), "cherry"];

  const onKey = (event: KeyboardEvent, marker: Marker) => {
    if (marker !== "cherry" && ["Delete", "Backspace"].includes(event.key)) return hand.removeSpawn(marker);
    const way = arrowOf(event);
    if (!way) return;
    event.preventDefault();
    const [x, y] = hand.placeOf(marker);
    hand.place(marker, [x + way.x * nudgePixels, y + way.y * nudgePixels]);
  };

  return (
    <div class="markers" style={{ "--size": `${2 * facts.fighterRadius * easel.camera.value.zoom}px` }}>
      {markers.map((marker) => {
        const [left, top] = easel.toCss(hand.placeOf(marker));
        const isCherry = marker === "cherry";
        return (
          <button
            key={marker}
            type="button"
            class={`marker ${isCherry ? "cherry" : "spawn"}`}
            style={{ left, top }}
            aria-label={isCherry ? texts.cherry : texts.spawn(marker + 1)}
            data-faulty={faulty.has(isCherry ? "cherrySpawn" : `spawns[${marker}]`)}
            onPointerDown={(event) => onGrab(event, marker)}
            onKeyDown={(event) => onKey(event, marker)}
            onKeyUp={(event) => arrowOf(event) && draft.endStep()}
          >
            {isCherry ? <img src={cherry} alt="" draggable={false} /> : marker + 1}
          </button>
        );
      })}
    </div>
  );
}
