// The controls of the side panel.

import type { Bounds } from "games/gouter/web/module/types";
import type { ComponentChildren } from "preact";
import { takePicked } from "web/ui/chosen_files";

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="side-section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface SliderProps {
  label: string;
  unit?: string;
  value: number;
  /** What may be typed. */
  bounds: Bounds;
  /** Where the slider itself ends, when the bounds go far past what is useful. */
  usualMax?: number;
  step?: number;
  onInput: (value: number) => void;
  onDone?: () => void;
}

export function Slider({
  label,
  unit,
  value,
  bounds,
  usualMax = bounds.max,
  step = 1,
  onInput,
  onDone,
}: SliderProps) {
  const onTyped = (field: HTMLInputElement) => {
    const typed = Math.min(bounds.max, Math.max(bounds.min, field.valueAsNumber));
    if (!Number.isNaN(typed)) onInput(typed);
    field.valueAsNumber = Number.isNaN(typed) ? value : typed;
    onDone?.();
  };
  return (
    <div class="slider">
      <label>
        <span>
          {label} {unit && <small class="aside">{unit}</small>}
        </span>
        <input
          type="number"
          {...bounds}
          step="any"
          value={value}
          onChange={(event) => onTyped(event.currentTarget)}
        />
      </label>
      <input
        type="range"
        aria-label={label}
        min={bounds.min}
        max={usualMax}
        step={step}
        value={value}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
        onChange={onDone}
      />
    </div>
  );
}

interface CheckProps {
  label: string;
  help: string;
  isOn: boolean;
  onToggle: (isOn: boolean) => void;
}

export function Check({ label, help, isOn, onToggle }: CheckProps) {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={(event) => onToggle(event.currentTarget.checked)} />
      <span>
        {label} <small class="aside">{help}</small>
      </span>
    </label>
  );
}

interface FileButtonProps {
  label: string;
  accept?: string;
  isFolder?: boolean;
  multiple?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

export function FileButton({ label, isFolder = false, onPick, ...input }: FileButtonProps) {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="visually-hidden"
        {...input}
        {...{ webkitdirectory: isFolder }}
        onChange={({ currentTarget }) => {
          const [first, ...others] = takePicked(currentTarget);
          if (first) onPick([first, ...others]);
        }}
      />
    </label>
  );
}
