// French or English. Everything here reads a signal, so components follow a change of language.
import { computed, effect } from "@preact/signals";
import { Store } from "web/storage";

export const languages = ["fr", "en"] as const;
export type Language = (typeof languages)[number];

/** Each in its own language, for whoever cannot read the current one. */
export const languageNames: Record<Language, string> = { fr: "Français", en: "English" };

/** A text from a data file. */
export type Text = string | Record<Language, string>;

const asLanguage = (code: unknown) => languages.find((known) => known === code);

export const languageChoice = new Store<Language | null>({
  key: "recre.language",
  format: 1,
  initial: null,
  read: (data) => asLanguage(data) ?? null,
});

function browserLanguage(): Language {
  const spoken = navigator.languages.map((tag) => asLanguage(tag.toLowerCase().split("-")[0]));
  return spoken.find((known) => known !== undefined) ?? "en";
}

export const language = computed(() => languageChoice.value ?? browserLanguage());

export function setLanguage(chosen: Language): void {
  languageChoice.set(chosen);
}

effect(() => {
  document.documentElement.lang = language.value;
});

export function inLanguage(text: Text): string {
  return typeof text === "string" ? text : text[language.value];
}

export function formatNumber(value: number, maximumFractionDigits = 2): string {
  // French groups digits with a narrow space, which pixel fonts lack.
  return value.toLocaleString(language.value, { maximumFractionDigits }).replaceAll("\u202f", "\u00a0");
}

/** The word that agrees with `count`: 0 is singular in French, plural in English. */
export function plural(count: number, one: string, many: string): string {
  return new Intl.PluralRules(language.value).select(count) === "one" ? one : many;
}

/** "3 vagues" */
export function counted(count: number, one: string, many: string): string {
  return `${formatNumber(count)}\u00a0${plural(count, one, many)}`;
}

type Phrase = string | ((...values: never[]) => string);

function withNoBreakSpaces(french: string): string {
  return french.replace(/ ([!?:;»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

function typesetFrench(phrase: Phrase): Phrase {
  if (typeof phrase === "string") return withNoBreakSpaces(phrase);
  return (...values) => withNoBreakSpaces(phrase(...values));
}

/**
 * A page's words: `texts.title` is a string, `texts.wave(3)` a call, both in the current language.
 * English must have the same keys and parameters as French. Type French with ordinary spaces.
 */
export function catalogue<Phrases extends Record<string, Phrase>>(translations: {
  fr: Phrases;
  en: NoInfer<Phrases>;
}): Readonly<Phrases> {
  const texts = {};
  for (const [key, phrase] of Object.entries(translations.fr)) {
    const versions = { fr: typesetFrench(phrase), en: translations.en[key] };
    Object.defineProperty(texts, key, { enumerable: true, get: () => versions[language.value] });
  }
  return texts as Phrases;
}
