import { useEditor } from "games/gouter/web/editor/editor";
import { Check, Section, Slider } from "games/gouter/web/editor/fields";
import { GlyphButton } from "games/gouter/web/editor/glyph";
import { materialHints, texts } from "games/gouter/web/editor/texts";
import { inLanguage } from "web/language";

function Materials() {
  const { facts, hand } = useEditor();
  const chosen = hand.material.value;
  const hints: Readonly<Record<number, string>> = materialHints;
  return (
    <Section title={texts.material}>
      <div class="materials">
        {facts.materials.map(({ id, name, color }) => (
          <button
            key={id}
            type="button"
            class="choice"
            aria-pressed={id === chosen}
            onClick={() => hand.pickMaterial(id)}
          >
            <i class="swatch" data-material={id} style={{ backgroundColor: `rgb(${color.join(" ")})` }} />
            {inLanguage(name) || texts.nothing}
          </button>
        ))}
      </div>
      <p class="aside material-hint">{hints[chosen]}</p>
    </Section>
  );
}

function Spawns() {
  const { draft, facts, hand } = useEditor();
  const { spawns } = draft.sheet.value;
  return (
    <Section title={texts.spawns(spawns.length, facts.ranges.spawns.max)}>
      <ol class="spawns">
        {spawns.map(([x, y], index) => (
          <li key={index}>
            <b>{index + 1}</b>
            <span class="aside">
              {x}, {y}
            </span>
            <GlyphButton
              class="quiet"
              glyph="remove"
              label={texts.removeSpawn(index + 1)}
              onClick={() => hand.removeSpawn(index)}
            />
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function PaintTab() {
  const { facts, hand } = useEditor();
  const isPlacing = hand.isPlacing.value;
  const toggle = (flag: "isMirrored" | "isInlaid") => ({
    isOn: hand[flag].value,
    onToggle: (isOn: boolean) => {
      hand[flag].value = isOn;
    },
  });
  return (
    <>
      {isPlacing ? <Spawns /> : <Materials />}
      <Section title={texts.tool}>
        {!isPlacing && (
          <Slider
            label={texts.radius}
            unit="px"
            value={hand.radius.value}
            bounds={facts.ranges.brush}
            onInput={(radius) => hand.resizeBrush(radius)}
          />
        )}
        <Check label={texts.mirror} help={texts.mirrorHelp} {...toggle("isMirrored")} />
        {!isPlacing && <Check label={texts.inlay} help={texts.inlayHelp} {...toggle("isInlaid")} />}
      </Section>
    </>
  );
}
