// The controls beside the picture: an effect's recipe, or else what all the sounds share.
import { type Era, eras } from "games/gardiens/web/module/types";
import { eraLabels } from "games/gardiens/web/sound/room/texts";
import { type ControlOptions, Controls } from "games/gardiens/web/workshop/frame/controls";
import { wordingOf } from "games/gardiens/web/workshop/frame/glossary";
import { Select, Switch } from "games/gardiens/web/workshop/frame/inputs";
import type { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import type { SoundDesk } from "games/gardiens/web/workshop/hearing/desk";
import { glossary } from "games/gardiens/web/workshop/hearing/glossary";
import { effectsPath, eraPath, musicPath } from "games/gardiens/web/workshop/hearing/studies";
import { words } from "games/gardiens/web/workshop/hearing/texts";
import { useState } from "preact/hooks";
import { edited, type JsonValue } from "web/json_edits";
import type { FormField } from "web/module/form";

const keyOf = (field: FormField) => String(field.keys.at(-1));
const isLayer = (field: FormField) => field.pattern.endsWith("couches[]");
const isInLayer = (field: FormField) => /couches\[\]\.\w+$/.test(field.pattern);

/** What a new layer and a new setting start as, so that they are heard at once. */
const newLayers: Record<string, Record<string, JsonValue>> = {
  bruit: { filtre: "bandpass", de: 2000, a: 800 },
  boum: { frequence: 100 },
};
const newSettings: Record<string, Record<string, JsonValue>> = {
  filtre: { filtre: "lowpass", de: 2000 },
  vibrato: { vibrato: { frequence: 6, ampleur: 0.5 } },
  notes: { notes: "G4 D5" },
};
const keysOfFilter = ["filtre", "de", "a", "q"];

function startOf({ alternative: outil }: FormField): JsonValue | undefined {
  return outil && { outil, duree: 0.2, volume: 0.1, ...(newLayers[outil] ?? { frequence: 440 }) };
}

/** Gains and waits use little of what the format allows. */
function spanOf(field: FormField, stored: number): [number, number] | undefined {
  const { min = 0, max = 0 } = field.range ?? {};
  return field.kind === "number" && min === 0 && max > 2
    ? [0, Math.min(max, Math.max(0.5, 3 * stored))]
    : undefined;
}

/** A layer shows only the settings that it has. These add the others, and take them away. */
function OptionalSettings({ book, layer }: { book: Workbook; layer: FormField }) {
  const optional = layer.children.filter(({ isRequired }) => !isRequired);
  const change = (entries: (readonly [string, JsonValue | undefined])[]) => {
    const edits = entries.map(([key, value]) => ({ keys: [key], ...(value !== undefined && { value }) }));
    book.set(effectsPath, layer.keys, edits.reduce(edited, book.valueAt(effectsPath, layer.keys) ?? {}));
  };
  const add = (key: string) =>
    change(
      Object.entries(newSettings[key] ?? { [key]: optional.find((field) => keyOf(field) === key)?.value }),
    );
  const remove = (key: string) =>
    change((key === "filtre" ? keysOfFilter : [key]).map((gone) => [gone, undefined]));
  const menu = (name: string, isPresent: boolean, onChoose: (key: string) => void) => {
    const fields = optional.filter((field) => field.isPresent === isPresent);
    const options = fields.map((field) => [keyOf(field), wordingOf(glossary, field).name] as const);
    return (
      fields.length > 0 && (
        <Select
          {...{ name, onChoose }}
          value=""
          options={[["", `${isPresent ? "−" : "+"} ${words.setting}`], ...options]}
        />
      )
    );
  };
  return (
    <div class="optional-settings">
      {menu(words.addSetting, false, add)}
      {menu(words.removeSetting, true, remove)}
    </div>
  );
}

function RecipeSettings({ desk, effect }: { desk: SoundDesk; effect: string }) {
  const { book } = desk;
  const shows = (field: FormField) =>
    isInLayer(field) || keyOf(field) === "pv"
      ? field.isPresent || field.isRequired
      : !/\.(nom|famille|description)\b/.test(field.pattern);
  return (
    <>
      <h2>{words.recipe}</h2>
      <Controls
        key={effect}
        {...{ book, glossary, shows, spanOf, startOf }}
        path={effectsPath}
        keys={desk.keysOfEffect(effect)}
        footerOf={(field) => isLayer(field) && <OptionalSettings book={book} layer={field} />}
      />
    </>
  );
}

function EraSettings({ book, first }: { book: Workbook; first: Era }) {
  const [era, setEra] = useState(first);
  const options: ControlOptions = { book, path: eraPath(era), glossary, spanOf };
  const tools = book.fieldAt(options.path, ["bruitages", "outils"])?.children ?? [];
  return (
    <>
      <Switch
        name={words.era}
        value={era}
        options={eras.map((id) => [id, eraLabels[id]] as const)}
        onChoose={(chosen) => setEra(chosen)}
      />
      <Controls {...options} shows={(field) => field.keys[0] === "volumes"} />
      <Controls {...options} shows={(field) => !["volumes", "outils"].includes(keyOf(field))} />
      <fieldset class="control-group" data-changed={book.isChanged(options.path, ["bruitages", "outils"])}>
        <div class="control-group-head">
          <h3>{words.toolStrengths}</h3>
        </div>
        {tools.map((tool) => (
          <Controls
            key={keyOf(tool)}
            {...options}
            glossary={{ volume: glossary[keyOf(tool)] ?? { name: keyOf(tool) } }}
            keys={[...tool.keys, "volume"]}
          />
        ))}
      </fieldset>
    </>
  );
}

function SharedSettings({ book, era }: { book: Workbook; era: Era }) {
  const parts = ["eraSettings", "mixSettings", "ruleSettings"] as const;
  const [part, setPart] = useState<(typeof parts)[number]>(parts[0]);
  const isRule = (field: FormField) => keyOf(field) !== "familles";
  return (
    <>
      <Switch
        name={words.sounds}
        value={part}
        options={parts.map((id) => [id, words[id]] as const)}
        onChoose={(chosen) => setPart(chosen)}
      />
      {part === "eraSettings" && <EraSettings key={era} book={book} first={era} />}
      {part === "mixSettings" && <Controls {...{ book, glossary }} path={musicPath} keys={["mixage"]} />}
      {part === "ruleSettings" && (
        <Controls {...{ book, glossary, spanOf }} path={effectsPath} shows={isRule} />
      )}
    </>
  );
}

export function Settings({ desk }: { desk: SoundDesk }) {
  const subject = desk.subject.value;
  if (subject.kind === "effect") return <RecipeSettings desk={desk} effect={subject.id} />;
  return (
    <SharedSettings book={desk.book} era={subject.kind === "situation" ? desk.eraOf(subject.id) : eras[0]} />
  );
}
