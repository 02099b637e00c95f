// The rows of an options dialog: a name, then its control. Each change applies at once.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { ariaShortcut } from "web/keys";
import { optionTexts } from "web/options/texts";
import "./rows.css";

interface RowProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends RowProps<Value> {
  choices: readonly Value[];
  /** What a choice's button shows. */
  show(choice: Value): ComponentChildren;
}

export function ChoiceRow<Value>({ label, value, choices, show, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="option" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="option-control">
        {choices.map((choice, index) => (
          <label key={index} class="button">
            <input type="radio" name={id} checked={choice === value} onChange={() => onChange(choice)} />
            {show(choice)}
          </label>
        ))}
      </div>
    </div>
  );
}

interface SliderProps extends RowProps<number> {
  /** Greyed: it can be moved, but has no effect for now. */
  isIdle?: boolean;
  onRelease?(): void;
}

/** In per cent. */
export function SliderRow({ label, value, isIdle = false, onChange, onRelease }: SliderProps) {
  const id = useId();
  return (
    <div class="option">
      <label for={id}>{label}</label>
      <div class="option-control option-slider" data-idle={isIdle}>
        <input
          id={id}
          type="range"
          step={5}
          value={value}
          style={{ "--share": `${value}%` }}
          aria-valuetext={optionTexts.percent(value)}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
          onChange={() => onRelease?.()}
        />
        <span aria-hidden="true">{optionTexts.percent(value)}</span>
      </div>
    </div>
  );
}

interface SwitchProps extends RowProps<boolean> {
  shortcut?: string;
  /** Something else holds it as it is. */
  isLocked?: boolean;
}

export function SwitchRow({ label, value, shortcut, isLocked = false, onChange }: SwitchProps) {
  return (
    <button
      type="button"
      class="option option-switch"
      role="switch"
      aria-checked={value}
      aria-keyshortcuts={shortcut && ariaShortcut(shortcut)}
      disabled={isLocked}
      onClick={() => onChange(!value)}
    >
      <span>
        {label} {shortcut && <span aria-hidden="true">({shortcut})</span>}
      </span>
      <i />
    </button>
  );
}
