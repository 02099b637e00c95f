import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value extends string> {
  legend: string;
  class: "chips" | "tiles";
  values: readonly Value[];
  chosen: Value;
  onChoose: (value: Value) => void;
  children: (value: Value) => ComponentChildren;
}

/** Radio buttons, dressed as chips or as tiles. */
export function Choice<Value extends string>(props: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class={`choice ${props.class}`}>
      <legend>{props.legend}</legend>
      <div>
        {props.values.map((value) => (
          <label key={value} class={`plate ${value === props.chosen ? "is-chosen" : ""}`}>
            <input
              type="radio"
              name={name}
              checked={value === props.chosen}
              onChange={() => props.onChoose(value)}
            />
            {props.children(value)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
