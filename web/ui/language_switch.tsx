import { language, languageNames, setLanguage } from "web/language";

/** A button that offers the other language. */
export function LanguageSwitch() {
  const other = language.value === "fr" ? "en" : "fr";
  return (
    <button type="button" class="button" lang={other} onClick={() => setLanguage(other)}>
      {languageNames[other]}
    </button>
  );
}
