// The form's controls. Each is given the keys of its field, and takes its bounds from the format.

import { choiceName, fieldNames } from "games/gardiens/web/workshop/editor/names";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { keysOf, startsWith } from "games/gardiens/web/workshop/editor/state/sheet";
import { Check, NumberBox, Slider, Switch } from "games/gardiens/web/workshop/frame/inputs";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Keys } from "web/json_edits";

type FieldKey = keyof typeof fieldNames;
export type FieldKeys = readonly [...Keys, FieldKey];

const nameOf = (keys: FieldKeys) => fieldNames[keys.at(-1) as FieldKey];

interface PlaceProps {
  keys: Keys;
  class?: string;
  /** Whether the problems further in are its own, having no place of theirs. */
  isLeaf?: boolean;
  children: ComponentChildren;
}

/** It shows that its field has a problem, and comes into sight when that is pointed at. */
export function Place({ keys, class: className = "field", isLeaf = true, children }: PlaceProps) {
  const { draft, spotlight } = useEditor();
  const element = useRef<HTMLDivElement>(null);
  const isHere = (other: Keys) => startsWith(other, keys) && (isLeaf || other.length === keys.length);
  const isLit = spotlight.value !== undefined && isHere(spotlight.value);
  const problem = (["errors", "advice"] as const).find((kind) =>
    draft.report.value[kind].some(({ path }) => isHere(keysOf(path))),
  );
  useEffect(() => {
    if (isLit) element.current?.scrollIntoView({ block: "nearest" });
  }, [isLit]);
  return (
    <div ref={element} class={className} data-keys={keys.join(".")} data-problem={problem} data-lit={isLit}>
      {children}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="form-section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface NumberFieldProps {
  keys: FieldKeys;
  /** With it, there is a slider that goes up to there. */
  slidesTo?: number;
  unit?: string;
}

export function NumberField({ keys, slidesTo, unit }: NumberFieldProps) {
  const { draft } = useEditor();
  const range = draft.limits.range(keys);
  const number = {
    ...range,
    name: nameOf(keys),
    value: Number(draft.valueAt(keys)) || 0,
    isWhole: draft.limits.isWhole(keys),
    onInput: (value: number) => draft.set(keys, value, keys.join()),
    onDone: () => draft.history.endGesture(),
  };
  return (
    <Place keys={keys} class={slidesTo ? "field sliding" : "field"}>
      <span class="field-name">
        {number.name} {unit && <small>{unit}</small>}
      </span>
      {slidesTo ? (
        <Slider {...number} span={[range.min, Math.min(range.max, slidesTo)]} />
      ) : (
        <NumberBox {...number} />
      )}
    </Place>
  );
}

export function ChoiceField({ keys }: { keys: FieldKeys }) {
  const { draft } = useEditor();
  return (
    <Place keys={keys}>
      <span class="field-name">{nameOf(keys)}</span>
      <Switch
        name={nameOf(keys)}
        value={String(draft.valueAt(keys))}
        options={draft.limits.choices(keys).map((choice) => [choice, choiceName(choice)])}
        onChoose={(choice) => draft.set(keys, choice)}
      />
    </Place>
  );
}

export function FlagField({ keys, help }: { keys: FieldKeys; help: string }) {
  const { draft } = useEditor();
  return (
    <Place keys={keys}>
      <Check checked={draft.valueAt(keys) === true} onChange={(isOn) => draft.set(keys, isOn || undefined)}>
        <span>
          {nameOf(keys)}
          <small class="aside">{help}</small>
        </span>
      </Check>
    </Place>
  );
}

export function Face({ id }: { id: string }) {
  const address = useEditor().faces.of(id);
  return address ? <img class="face" src={address} alt="" /> : <span class="face" />;
}
