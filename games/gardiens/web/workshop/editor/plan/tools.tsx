// What surrounds the plan: its tools on the left, and a strip about the selection below.

import { fieldNames, thingNames, toolNames } from "games/gardiens/web/workshop/editor/names";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { type Layer, layers, type Thing } from "games/gardiens/web/workshop/editor/state/sheet";
import { hints, texts } from "games/gardiens/web/workshop/editor/texts";
import { IconButton } from "games/gardiens/web/workshop/frame/icons";
import { NumberBox } from "games/gardiens/web/workshop/frame/inputs";
import { isTouch } from "web/device";

const pedestal = "M4 13c0-4 16-4 16 0s-16 4-16 0v3c0 4 16 4 16 0v-3";
const outlines: Record<Layer, string> = {
  chemin: "M3 5h12a3.5 3.5 0 0 1 0 7H9a3.5 3.5 0 0 0 0 7h12m-3-3 3 3-3 3",
  socles: pedestal,
  lanternes: "M7 7h10l-5-4zm1 0 2 7h4l2-7m-4 7v7m-3 0h6",
  etangs: "M12 3c4 5 7 8 7 11.5a7 7 0 0 1-14 0C5 11 8 8 12 3zM9 15a3 3 0 0 0 3 3",
  soclesBonus: `${pedestal}M12 1v6M9 4h6`,
};

export function ToolRail() {
  const { drawing, view } = useEditor();
  return (
    <fieldset class="tool-rail" aria-label={texts.tools}>
      {layers.map((layer, index) => (
        <button
          key={layer}
          type="button"
          class="button"
          title={`${fieldNames[layer]} (${index + 1})`}
          aria-label={fieldNames[layer]}
          aria-keyshortcuts={`${index + 1}`}
          aria-pressed={drawing.tool.value === layer && view.value === "plan"}
          onClick={() => {
            drawing.takeTool(layer);
            view.value = "plan";
          }}
        >
          <svg class="tool-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={outlines[layer]} />
          </svg>
          <span>{toolNames[layer]}</span>
          <kbd data-key={index + 1} />
        </button>
      ))}
    </fieldset>
  );
}

function Selection({ thing }: { thing: Thing }) {
  const { drawing, draft } = useEditor();
  const name = `${thingNames[thing.layer]} ${thing.index + 1}`;
  const box = (key: "x" | "y" | "rayon", value: number, onInput: (value: number) => void) => (
    <span class="coordinate">
      {fieldNames[key]}
      <NumberBox
        name={`${name} : ${fieldNames[key]}`}
        {...draft.limits.range([thing.layer, 0, key])}
        {...{ value, onInput }}
      />
    </span>
  );
  return (
    <div class="selection">
      <strong>{name}</strong>
      {box("x", thing.x, (x) => drawing.put(thing, { x, y: thing.y }))}
      {box("y", thing.y, (y) => drawing.put(thing, { x: thing.x, y }))}
      {thing.layer === "etangs" && box("rayon", thing.radius, (radius) => drawing.resize(thing, radius))}
      <IconButton icon="bin" label={texts.remove(name)} onClick={() => drawing.remove(thing)} />
    </div>
  );
}

function Hint() {
  const { drawing, draft } = useEditor();
  const tool = drawing.tool.value;
  const words = () => {
    if (!draft.hasRoomIn([tool])) return texts.full(draft.limits.range([tool]).max);
    if (drawing.aim.value?.isKeyboard) return texts.keyboardHint;
    if (tool === "chemin" && drawing.things(tool).length === 0) return texts.firstPointHint;
    return isTouch.value ? hints[tool] : `${hints[tool]} ${texts.mouseHint}`;
  };
  return <p class="aside hint">{words()}</p>;
}

export function PlanStrip() {
  const { drawing } = useEditor();
  const { viewport, isFine } = drawing;
  const thing = drawing.selected.value;
  return (
    <div class="plan-strip">
      {thing ? <Selection key={`${thing.layer} ${thing.index}`} thing={thing} /> : <Hint />}
      <button
        type="button"
        class="button icon-button"
        title={texts.tenths}
        aria-label={`${texts.tenths} · ${texts.tenth}`}
        aria-pressed={isFine.value}
        onClick={() => {
          isFine.value = !isFine.value;
        }}
      >
        {texts.tenth}
      </button>
      <span class="zoom">
        <IconButton
          icon="minus"
          label={texts.zoomOut}
          disabled={viewport.zoom.value === 1}
          onClick={() => viewport.zoomBy(1 / 1.5)}
        />
        <IconButton
          icon="plus"
          label={texts.zoomIn}
          disabled={!viewport.canZoomIn}
          onClick={() => viewport.zoomBy(1.5, thing)}
        />
      </span>
    </div>
  );
}
