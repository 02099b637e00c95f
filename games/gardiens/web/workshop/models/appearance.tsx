// The controls of a model's look.
import { Controls } from "games/gardiens/web/workshop/frame/controls";
import { nameIn } from "games/gardiens/web/workshop/frame/glossary";
import type { Workbook } from "games/gardiens/web/workshop/frame/workbook";
import { glossary } from "games/gardiens/web/workshop/models/glossary";
import { texts } from "games/gardiens/web/workshop/models/texts";
import type { Model } from "games/gardiens/web/workshop/module/pictures/calls";
import type { Keys } from "web/json_edits";
import type { FormField } from "web/module/form";

export const looksPath = "looks.json";

/** The file takes these colours for any body, but only these bodies paint with them. */
const bodiesWith: Record<string, string[]> = {
  mousse: ["golem"],
  lave: ["golem"],
  carapace: ["tortue"],
  museau: ["rongeur", "taupe"],
  ventre: ["dragon"],
};

export function lookKeysOf({ role, id, level }: Model): Keys | undefined {
  return {
    monster: ["monstres", id],
    guardian: ["gardiens", id, level - 1],
    hero: [id],
    pedestal: undefined,
  }[role];
}

export function Appearance({ book, model, gear }: { book: Workbook; model: Model; gear: string[] }) {
  const keys = lookKeysOf(model);
  if (!keys) return <p class="aside">{texts.noLook}</p>;
  const valueAt = (...rest: Keys) => book.valueAt(looksPath, [...keys, ...rest]);
  const shows = (field: FormField) =>
    field.isPresent || (bodiesWith[String(field.keys.at(-1))]?.includes(String(valueAt("gabarit"))) ?? true);
  const startOf = (field: FormField) =>
    field.keys.at(-2) === "couleurs" ? valueAt("couleurs", "fonce") : undefined;
  const worn = valueAt("accessoires");

  // An accessory written as one word has its usual colour, and no control for it.
  const colorButton = (word: string, index: number) => (
    <button
      key={index}
      type="button"
      class="button"
      onClick={() => book.set(looksPath, [...keys, "accessoires", index], { type: word })}
    >
      {texts.colorOf(nameIn(glossary, word))}
    </button>
  );
  return (
    <>
      <Controls {...{ book, keys, glossary, shows, startOf }} path={looksPath} wordsOf={() => gear} />
      {Array.isArray(worn) && worn.map((item, index) => typeof item === "string" && colorButton(item, index))}
    </>
  );
}
