import { useEditor } from "games/gouter/web/editor/editor";
import { Check, Section, Slider } from "games/gouter/web/editor/fields";
import { ruleNames, texts } from "games/gouter/web/editor/texts";
import { items, modifiers, type Sheet } from "games/gouter/web/module/editor_types";

function Custard() {
  const { draft, facts } = useEditor();
  const { custard, size } = draft.sheet.value;
  const field = (key: keyof Sheet["custard"]) => ({
    label: ruleNames[key],
    value: custard[key],
    bounds: facts.ranges[`custard.${key}`],
    onInput: (value: number) => draft.adjust({ custard: { ...custard, [key]: value } }),
    onDone: () => draft.endStep(),
  });
  return (
    <Section title={texts.custard}>
      <Slider {...field("startY")} unit={texts.fromTop} usualMax={size[1]} />
      <Slider {...field("speed")} unit="px/s" usualMax={6} step={0.1} />
      <Slider {...field("finalRushSpeed")} unit="px/s" usualMax={16} step={0.5} />
    </Section>
  );
}

function Items() {
  const { draft, facts } = useEditor();
  const { interval, weights } = draft.sheet.value.items;
  const [soonest, latest] = interval;
  const adjust = (change: Partial<Sheet["items"]>) =>
    draft.adjust({ items: { interval, weights, ...change } });
  const onDone = () => draft.endStep();
  const delay = { unit: "s", bounds: facts.ranges["items.interval[]"], usualMax: 40, step: 0.5, onDone };
  return (
    <Section title={texts.items}>
      <Slider
        {...delay}
        label={texts.soonest}
        value={soonest}
        onInput={(value) => adjust({ interval: [value, Math.max(value, latest)] })}
      />
      <Slider
        {...delay}
        label={texts.latest}
        value={latest}
        onInput={(value) => adjust({ interval: [Math.min(value, soonest), value] })}
      />
      {items.map((item) => (
        <Slider
          key={item}
          label={ruleNames[item]}
          unit={texts.weight}
          value={weights[item]}
          bounds={facts.ranges[`items.weights.${item}`]}
          usualMax={10}
          onInput={(value) => adjust({ weights: { ...weights, [item]: value } })}
          onDone={onDone}
        />
      ))}
    </Section>
  );
}

function Modifiers() {
  const { draft } = useEditor();
  const chosen = draft.sheet.value.modifiers;
  return (
    <Section title={texts.modifiers}>
      {modifiers.map((id) => (
        <Check
          key={id}
          label={ruleNames[id]}
          help={ruleNames[`${id}-help`]}
          isOn={chosen.includes(id)}
          onToggle={(isOn) =>
            draft.change({ modifiers: isOn ? [...chosen, id] : chosen.filter((other) => other !== id) })
          }
        />
      ))}
    </Section>
  );
}

export function RulesTab() {
  return (
    <>
      <Custard />
      <Modifiers />
      <Items />
    </>
  );
}
