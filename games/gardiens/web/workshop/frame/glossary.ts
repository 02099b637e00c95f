// A format gives a field its kind, range and default. A glossary gives it its words.
import { inLanguage, type Text } from "web/language";
import type { FormField } from "web/module/form";

export interface Term {
  name: Text;
  help?: Text;
  /** For those that the format does not give, such as "Hz". */
  unit?: Text;
  isLogarithmic?: boolean;
  /** Of a choice that comes first in a list's items: it names them, and one of each can be added. */
  isSort?: boolean;
}

/** By a field's pattern, or else by its last key. The options of a choice are there too, by their id. */
export type Glossary = Readonly<Record<string, Term>>;

export function term(fr: string, en: string, frenchHelp = "", englishHelp = ""): Term {
  return { name: { fr, en }, help: { fr: frenchHelp, en: englishHelp } };
}

const units: Record<string, Text> = {
  cells: { fr: "cases", en: "cells" },
  "cells-per-second": { fr: "cases/s", en: "cells/s" },
  seconds: "s",
  coins: { fr: "pièces", en: "coins" },
  life: { fr: "PV", en: "HP" },
  factor: "×",
  pixels: "px",
};

export interface Wording {
  name: string;
  help: string;
  unit: string;
  isLogarithmic: boolean;
}

/** A word that the glossary lacks shows as its key, in brackets. */
export function nameIn(glossary: Glossary, key: string): string {
  return inLanguage(glossary[key]?.name ?? `[${key}]`);
}

function termOf(glossary: Glossary, field: FormField): Term | undefined {
  return glossary[field.pattern] ?? glossary[field.keys.at(-1) ?? ""];
}

/** Of an object that is one of several sorts. Its first child chooses it. */
export function sortOf(glossary: Glossary, { alternative, children: [tag] }: FormField): string | undefined {
  return alternative ?? (tag && termOf(glossary, tag)?.isSort ? String(tag.value) : undefined);
}

export function wordingOf(glossary: Glossary, field: FormField): Wording {
  const key = field.keys.at(-1) ?? "";
  const term = termOf(glossary, field);
  const own = term && inLanguage(term.name);
  const sort = sortOf(glossary, field);
  const itemName = sort ? nameIn(glossary, sort) : `${own ?? "n°"} ${Number(key) + 1}`;
  return {
    name: typeof key === "number" ? itemName : (own ?? nameIn(glossary, key)),
    help: inLanguage(term?.help ?? ""),
    unit: inLanguage(term?.unit ?? units[field.range?.unit ?? ""] ?? ""),
    isLogarithmic: term?.isLogarithmic ?? false,
  };
}
