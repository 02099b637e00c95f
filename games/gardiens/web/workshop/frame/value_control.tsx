// The control of one number, colour, flag, choice or text, with its mark once changed.
import type { FieldProps } from "games/gardiens/web/workshop/frame/controls";
import { nameIn, wordingOf } from "games/gardiens/web/workshop/frame/glossary";
import { IconButton } from "games/gardiens/web/workshop/frame/icons";
import { Check, Select, Slider } from "games/gardiens/web/workshop/frame/inputs";
import { texts } from "games/gardiens/web/workshop/frame/texts";
import type { ComponentChildren } from "preact";
import type { JsonValue } from "web/json_edits";

function Input({ field, options, name }: FieldProps & { name: string }) {
  const { book, path, glossary } = options;
  const value = book.valueAt(path, field.keys) ?? field.value;
  const set = (next: JsonValue) => book.set(path, field.keys, next);
  const onInput = (next: JsonValue) => book.set(path, field.keys, next, `${path}:${field.keys}`);
  const onDone = () => book.history.endGesture();
  const { min = 0, max = 1 } = field.range ?? {};

  switch (field.kind) {
    case "number":
    case "integer": {
      const span = options.spanOf?.(field, Number(book.valueBefore(path, field.keys) ?? field.value));
      const { isLogarithmic } = wordingOf(glossary, field);
      return (
        <Slider
          {...{ name, min, max, span, isLogarithmic, onInput, onDone }}
          value={Number(value)}
          isWhole={field.kind === "integer"}
        />
      );
    }
    case "color":
      return (
        <input
          type="color"
          class="swatch"
          aria-label={name}
          value={String(value ?? "#000000")}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          onChange={onDone}
        />
      );
    case "flag":
      return (
        <Check checked={value === true} onChange={set}>
          <span class="visually-hidden">{name}</span>
        </Check>
      );
    case "choice": {
      const choices = (field.choices ?? []).map((choice) => [choice, nameIn(glossary, choice)] as const);
      return <Select name={name} value={String(value)} options={choices} onChoose={set} />;
    }
    default:
      return (
        <input
          class="text-box"
          aria-label={name}
          maxLength={max}
          value={String(value ?? "")}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          onChange={onDone}
        />
      );
  }
}

export function ValueControl({
  field,
  options,
  actions,
  isBare,
}: FieldProps & { actions?: ComponentChildren; isBare?: boolean }) {
  const { book, path, glossary } = options;
  const { name, help, unit } = wordingOf(glossary, field);
  const isChanged = book.isChanged(path, field.keys);
  const input = <Input {...{ field, options, name }} />;
  if (isBare) return <span data-changed={isChanged}>{input}</span>;

  const stored = book.valueBefore(path, field.keys);
  // In a list that has grown, there is nothing to go back to.
  const canReset = isChanged && (stored !== undefined || !field.isRequired);
  return (
    <div class="control" data-kind={field.kind} data-changed={isChanged} data-keys={field.keys.join(".")}>
      <span class="control-name" title={help}>
        {name} {unit && <small>{unit}</small>}
        {isChanged && <span class="visually-hidden">{texts.changed}</span>}
      </span>
      {input}
      {actions ||
        (canReset && (
          <IconButton
            icon="reset"
            label={texts.reset(name, String(stored ?? "…"))}
            onClick={() => book.reset(path, field.keys)}
          />
        ))}
    </div>
  );
}
