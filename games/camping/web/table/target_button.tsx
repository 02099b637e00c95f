import type { Camper, Target } from "games/camping/web/module/types";
import { placeOf } from "games/camping/web/show/places";
import type { Grip } from "games/camping/web/table/grip";
import { playByKey } from "games/camping/web/table/keyboard";
import type { ComponentChildren } from "preact";

interface TargetProps {
  grip: Grip;
  target: Target;
  label: string;
  class: string;
  /** The number that the move aimed would leave here, and whose it would be. */
  forecast?: { owner: Camper | null; number: number };
  children: ComponentChildren;
}

/** Somewhere a card can be played. It is lit, and in the Tab order, only when the card held may go there. */
export function TargetButton({ grip, target, label, class: className, forecast, children }: TargetProps) {
  const isLit = grip.targets.value.includes(target);
  const states = {
    "is-lit": isLit,
    "is-aimed": isLit && grip.aim.value === target,
    "is-refused": grip.objection.value?.target === target,
    "has-forecast": forecast !== undefined,
  };
  const aim = () => {
    grip.aim.value = target;
  };
  const lookAway = () => {
    if (grip.aim.peek() === target) grip.aim.value = null;
  };
  return (
    <button
      type="button"
      class={[
        "target",
        className,
        ...Object.entries(states).flatMap(([name, isSo]) => (isSo ? name : [])),
      ].join(" ")}
      data-target={target}
      data-place={placeOf(target)}
      aria-label={label}
      tabIndex={isLit ? 0 : -1}
      onClick={({ detail }) => (detail === 0 ? playByKey(grip, target) : grip.playOn(target))}
      onPointerEnter={aim}
      onPointerLeave={lookAway}
      onFocus={aim}
      onBlur={lookAway}
    >
      {children}
      {forecast && (
        <span class={`forecast forecast-${forecast.owner ?? "free"}`} aria-hidden="true">
          {forecast.number}
        </span>
      )}
    </button>
  );
}
