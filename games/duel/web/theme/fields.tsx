// The controls of the dialogs.
import { Icon, type IconName } from "games/duel/web/art/icon";
import { useId } from "preact/hooks";
import { catalogue } from "web/language";

const texts = catalogue({
  fr: { less: (label: string) => `${label} : moins`, more: (label: string) => `${label} : plus` },
  en: { less: (label) => `${label}: less`, more: (label) => `${label}: more` },
});

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface Option<Value> {
  value: Value;
  label: string;
  icon?: IconName;
}

export function Choice<Value>({
  label,
  value,
  options,
  onChange,
}: FieldProps<Value> & { options: Option<Value>[] }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label key={option.value} class="button">
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.icon && <Icon name={option.icon} />}
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface StepperProps extends FieldProps<number> {
  bounds: { min: number; max: number };
  shown?: string;
}

export function Stepper({ label, value, shown, bounds: { min, max }, onChange }: StepperProps) {
  const step = (icon: IconName, name: string, next: number) => {
    const isBeyond = next > value ? next > max : next < min;
    return (
      <button
        type="button"
        class="button round"
        aria-label={name}
        aria-disabled={isBeyond}
        onClick={() => isBeyond || onChange(next)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="stepper">
        {step("minus", texts.less(label), value - 1)}
        <output>{shown ?? value}</output>
        {step("plus", texts.more(label), value + 1)}
      </div>
    </fieldset>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }) {
  return (
    <button type="button" class="button round" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
