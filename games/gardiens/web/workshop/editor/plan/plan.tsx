import { type Drawing, isPedestal } from "games/gardiens/web/workshop/editor/plan/drawing";
import {
  at,
  Castle,
  Figure,
  Ground,
  Label,
  Ponds,
  pointsOf,
  Ranges,
  Road,
} from "games/gardiens/web/workshop/editor/plan/figures";
import { crossReach, onPlanKey } from "games/gardiens/web/workshop/editor/plan/keyboard";
import { listenToPointer, mouseReach } from "games/gardiens/web/workshop/editor/plan/pointer";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { layerOf } from "games/gardiens/web/workshop/editor/state/places";
import { keysOf, layers, pointAt, type Thing } from "games/gardiens/web/workshop/editor/state/sheet";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Keys } from "web/json_edits";
import "./plan.css";

type Disc = Pick<Thing, "x" | "y" | "radius">;

const ringOf = ({ radius }: Disc) => Math.max(radius + 0.15, 0.65);

/** What those keys name on the plan: a thing, all those of a list, or the castle. */
function discsAt(drawing: Drawing, keys: Keys): Disc[] {
  const { level, survey } = drawing.draft;
  if (keys[0] === "chateau") return [{ ...pointAt(level, ["chateau"]), radius: survey.value.castleRadius }];
  const layer = layerOf(keys);
  return layer ? drawing.things(layer).filter(({ index }) => keys.length === 1 || index === keys[1]) : [];
}

function Things() {
  const { drawing, draft } = useEditor();
  const survey = draft.survey.value;
  const path = drawing.things("chemin");
  const tool = drawing.tool.value;
  // The points of the path and of the ponds are only handles, for their own tool.
  const standing = layers.filter((layer) => layer !== tool && layer !== "chemin" && layer !== "etangs");
  return (
    <>
      <Ground {...draft.size} />
      <Ponds ponds={drawing.things("etangs")} />
      <Road path={path} halfWidth={survey.pathHalfWidth} />
      {path.length > 1 && <Castle centre={pointAt(draft.level, ["chateau"])} radius={survey.castleRadius} />}
      {[...standing, tool].flatMap((layer) =>
        drawing.things(layer).map((thing) => (
          <g key={`${layer} ${thing.index}`} data-layer={layer} transform={at(thing)}>
            <Figure thing={thing} survey={survey} />
          </g>
        )),
      )}
    </>
  );
}

function ProblemMarks() {
  const { drawing, draft, spotlight } = useEditor();
  const marks = (["advice", "errors"] as const).flatMap((kind) =>
    draft.report.value[kind].flatMap(({ path }) =>
      discsAt(drawing, keysOf(path)).map((disc) => ({ kind, disc })),
    ),
  );
  return (
    <>
      {marks.map(({ kind, disc }, index) => (
        <g key={index} class={`problem-mark ${kind}`} transform={at({ x: disc.x + 0.45, y: disc.y - 0.45 })}>
          <path d={kind === "advice" ? "M0-.32.32.22h-.64z" : "M-.22-.22h.44v.44h-.44z"} />
          <Label kind="number">!</Label>
        </g>
      ))}
      {discsAt(drawing, spotlight.value ?? []).map((disc, index) => (
        <circle key={index} class="spotlight" cx={disc.x} cy={disc.y} r={ringOf(disc) + 0.3} />
      ))}
    </>
  );
}

/** The selection, what is under the mouse, and what a click would add. */
function Intent() {
  const { drawing, draft } = useEditor();
  const survey = draft.survey.value;
  const aim = drawing.aim.value;
  const selected = drawing.selected.value;
  const reach = aim?.isKeyboard ? crossReach : mouseReach;
  const hit = aim && drawing.hit(aim.at, reach);
  const ghost = aim && !hit ? drawing.candidate(aim.at, aim.isFine) : undefined;
  const pedestal = aim && drawing.hit(aim.at, reach, "socles")?.thing;
  const ranged = [pedestal, ghost, selected].find((thing) => thing && isPedestal(thing.layer));
  const path = drawing.things("chemin");
  const last = ghost?.layer === "chemin" && ghost.index === path.length ? path.at(-1) : undefined;
  return (
    <>
      {ranged && <Ranges centre={ranged} ranges={survey.ranges} />}
      {ghost && (
        <g class="ghost">
          {last && (
            <polyline class="road" points={pointsOf([last, ghost])} stroke-width={2 * survey.pathHalfWidth} />
          )}
          {ghost.layer === "etangs" && <Ponds ponds={[ghost]} />}
          <g transform={at(ghost)}>
            <Figure thing={ghost} survey={survey} />
          </g>
        </g>
      )}
      {hit && (
        <circle class="hovered" data-edge={hit.isEdge} transform={at(hit.thing)} r={ringOf(hit.thing)} />
      )}
      {selected && <circle class="selected" transform={at(selected)} r={ringOf(selected)} />}
      {aim?.isKeyboard && <path class="cross" transform={at(aim.at)} d="M-1 0h.5m1 0H1M0-1v.5m0 1V1" />}
    </>
  );
}

/** What a simulated player has built. */
function Defence() {
  const { drawing, judge, faces } = useEditor();
  const pedestals = [...drawing.things("socles"), ...drawing.things("soclesBonus")];
  return judge.defence.value?.guardians.map(({ pedestal, guardian, level }) => (
    <g key={pedestal} class="built" transform={at(pedestals[pedestal] ?? { x: 0, y: 0 })}>
      <image
        href={faces.of(guardian, level)}
        x="-.8"
        y="-1.25"
        width="1.6"
        height="1.6"
        preserveAspectRatio="xMidYMax"
      />
      {level > 1 && (
        <Label kind="rank" y={0.75}>
          {texts.rank(level)}
        </Label>
      )}
    </g>
  ));
}

export function Plan() {
  const { drawing } = useEditor();
  const element = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => (element.current ? listenToPointer(drawing, element.current) : undefined), [drawing]);
  const { x, y, width, height } = drawing.viewport.box.value;
  return (
    <div
      class="plan"
      role="application"
      aria-label={texts.plan}
      aria-description={texts.keyboardHint}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keyboard too
      tabIndex={0}
      onKeyDown={(event) => onPlanKey(drawing, event)}
    >
      <svg ref={element} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        <Things />
        <Intent />
        <ProblemMarks />
        <Defence />
      </svg>
    </div>
  );
}
