// The plain controls of a tool. They know nothing of files.
import { texts } from "games/gardiens/web/workshop/frame/texts";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { language } from "web/language";

export interface NumberProps {
  name: string;
  value: number;
  /** What may be typed. */
  min: number;
  max: number;
  isWhole?: boolean;
  /** Called at each move; then `onDone`, once. */
  onInput(value: number): void;
  onDone?(): void;
}

/** It takes a comma as well as a point, and brings what is typed within bounds. */
export function NumberBox({ name, value, min, max, isWhole, onInput, onDone }: NumberProps) {
  const [typed, setTyped] = useState<string>();
  const accept = (number: number) => {
    if (Number.isFinite(number)) onInput(Math.min(max, Math.max(min, isWhole ? Math.round(number) : number)));
    setTyped(undefined);
    onDone?.();
  };
  const shown = language.value === "fr" ? String(value).replace(".", ",") : String(value);
  return (
    <input
      class="number-box"
      inputMode={min < 0 ? "text" : "decimal"}
      aria-label={name}
      value={typed ?? shown}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) =>
        accept(Number(currentTarget.value.replace(",", ".").replace(/\s/g, "") || "none"))
      }
    />
  );
}

export interface SliderProps extends NumberProps {
  /** What the slider covers, when that is less than may be typed. */
  span?: readonly [number, number] | undefined;
  /** Each doubling takes the same room. */
  isLogarithmic?: boolean | undefined;
}

/** A round step that cuts the span into a few hundred. */
function stepOver(span: number): number {
  return 10 ** Math.floor(Math.log10(span / 100 || 1));
}

export function Slider({ span, isLogarithmic, ...number }: SliderProps) {
  const { name, value, isWhole, onInput, onDone } = number;
  const [low, high] = span ?? [number.min, number.max];
  const isLog = isLogarithmic && low > 0;
  const place = isLog ? Math.log2 : (plain: number) => plain;
  const step = isLog ? 1 / 24 : Math.max(isWhole ? 1 : 0, stepOver(high - low));
  const valueAt = (at: number) => {
    const plain = isLog ? Number((2 ** at).toPrecision(3)) : at;
    return Math.min(number.max, Math.max(number.min, isWhole ? Math.round(plain) : plain));
  };
  const first = Number((Math.floor(place(low) / step) * step).toPrecision(12));
  return (
    <>
      <input
        type="range"
        class="slider"
        aria-label={name}
        aria-valuetext={String(value)}
        min={first}
        max={place(high)}
        step={step}
        value={place(value)}
        style={{ "--filled": `${(100 * (place(value) - first)) / (place(high) - first)}%` }}
        onInput={({ currentTarget }) => onInput(valueAt(currentTarget.valueAsNumber))}
        onChange={() => onDone?.()}
      />
      <NumberBox {...number} name={texts.exactly(name)} />
    </>
  );
}

export interface ChoiceProps<Value extends string> {
  name: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChoose(value: Value): void;
}

export function Select<Value extends string>({ name, value, options, onChoose }: ChoiceProps<Value>) {
  return (
    <select
      class="select"
      aria-label={name}
      value={value}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}
    >
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** A few buttons, one of them down. */
export function Switch<Value extends string>({ name, value, options, onChoose }: ChoiceProps<Value>) {
  return (
    <fieldset class="switch" aria-label={name}>
      {options.map(([option, label]) => (
        <button
          key={option}
          type="button"
          class="button"
          aria-pressed={option === value}
          onClick={() => onChoose(option)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Check({ checked, onChange, children }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {children}
    </label>
  );
}
