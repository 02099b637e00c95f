// The spawns and the cherry, at a fighter's real size. They can be dragged, or moved by the arrow keys.
import { useEditor } from "games/gouter/web/editor/editor";
import type { Marker } from "games/gouter/web/editor/hand";
import { addressOfPixels } from "games/gouter/web/editor/pictures";
import { texts } from "games/gouter/web/editor/texts";
import type { Point } from "games/gouter/web/module/editor_types";
import { useMemo } from "preact/hooks";

const nudges: Record<string, Point> = {
  ArrowLeft: [-4, 0],
  ArrowRight: [4, 0],
  ArrowUp: [0, -4],
  ArrowDown: [0, 4],
};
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
    const nudge = nudges[event.key];
    if (!nudge) return;
    event.preventDefault();
    const [x, y] = hand.placeOf(marker);
    hand.place(marker, [x + nudge[0], y + nudge[1]]);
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
            onKeyUp={({ key }) => key in nudges && draft.endStep()}
          >
            {isCherry ? <img src={cherry} alt="" draggable={false} /> : marker + 1}
          </button>
        );
      })}
    </div>
  );
}
