import {
  ChoiceField,
  FlagField,
  NumberField,
  Place,
  Section,
} from "games/gardiens/web/workshop/editor/form/fields";
import { fieldNames } from "games/gardiens/web/workshop/editor/names";
import { useEditor } from "games/gardiens/web/workshop/editor/state/editor";
import { stringAt, textAt } from "games/gardiens/web/workshop/editor/state/sheet";
import { texts } from "games/gardiens/web/workshop/editor/texts";
import { edited, type JsonValue, valueAt } from "web/json_edits";
import { type Language, languageNames, languages } from "web/language";

/** "Le pré carré" gives "le-pre-carre". */
function idFrom({ fr, en }: Record<Language, string>, longest: number): string {
  const words = (fr || en)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return (words ?? ["niveau"]).join("-").slice(0, longest);
}

function withText(level: JsonValue, key: string, language: Language, value: string): JsonValue {
  const written = valueAt(level, [key]);
  const both = typeof written === "string" ? edited(level, { keys: [key], value: { fr: written } }) : level;
  return edited(both, { keys: [key, language], value });
}

function TextField({ name }: { name: "nom" | "description" }) {
  const { draft } = useEditor();
  const text = textAt(draft.level, name);
  const Box = name === "nom" ? "input" : "textarea";
  const write = (language: Language, value: string) => {
    const level = withText(draft.level, name, language, value);
    const idOf = (sheet: JsonValue) => idFrom(textAt(sheet, "nom"), draft.limits.range(["id"]).max);
    // The id follows the name, until it is given one of its own.
    const follows = stringAt(level, ["id"]) === idOf(draft.level);
    draft.change(
      follows ? edited(level, { keys: ["id"], value: idOf(level) }) : level,
      `${name} ${language}`,
    );
  };
  return (
    <Place keys={[name]}>
      <span class="field-name">{fieldNames[name]}</span>
      {languages.map((language) => (
        <div key={language} class="translation">
          <abbr title={languageNames[language]}>{language}</abbr>
          <Box
            class="text-box"
            lang={language}
            aria-label={`${fieldNames[name]} (${languageNames[language]})`}
            maxLength={draft.limits.range([name]).max}
            value={text[language]}
            placeholder={text.fr || text.en}
            onInput={(event: Event) => write(language, (event.currentTarget as HTMLInputElement).value)}
            onBlur={() => draft.history.endGesture()}
          />
        </div>
      ))}
    </Place>
  );
}

export function IdField() {
  const { draft } = useEditor();
  return (
    <Place keys={["id"]}>
      <span class="field-name">{fieldNames.id}</span>
      <input
        class="text-box"
        aria-label={fieldNames.id}
        autocapitalize="none"
        spellcheck={false}
        maxLength={draft.limits.range(["id"]).max}
        value={stringAt(draft.level, ["id"])}
        onInput={({ currentTarget }) => draft.set(["id"], currentTarget.value, "id")}
        onBlur={() => draft.history.endGesture()}
      />
    </Place>
  );
}

export function LevelForm() {
  const { draft } = useEditor();
  const redraw = () => draft.set(["decor", "graine"], 1 + Math.floor(Math.random() * 99_999));
  return (
    <>
      <Section title={texts.identity}>
        <TextField name="nom" />
        <TextField name="description" />
        <IdField />
      </Section>
      <Section title={texts.game}>
        <ChoiceField keys={["difficulte"]} />
        <NumberField keys={["or"]} slidesTo={1000} />
      </Section>
      <Section title={texts.look}>
        <ChoiceField keys={["style"]} />
        <ChoiceField keys={["ambiance"]} />
        <NumberField keys={["largeur"]} slidesTo={Infinity} unit={texts.cells} />
        <NumberField keys={["hauteur"]} slidesTo={Infinity} unit={texts.cells} />
        <NumberField keys={["decor", "arbres"]} slidesTo={Infinity} />
        <div class="scenery-seed">
          <NumberField keys={["decor", "graine"]} />
          <button type="button" class="button" onClick={redraw}>
            {texts.redraw}
          </button>
        </div>
      </Section>
      <Section title={texts.arena}>
        <FlagField keys={["survie"]} help={texts.survivalHelp} />
        <FlagField keys={["pouvoirs"]} help={texts.powersHelp} />
        <FlagField keys={["benedictions"]} help={texts.blessingsHelp} />
        <FlagField keys={["heros"]} help={texts.heroHelp} />
      </Section>
    </>
  );
}
