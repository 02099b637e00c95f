// What is printed on a key. Over plain http no browser tells, so it is guessed, then learnt from typing.
import { signal } from "@preact/signals";
import { catalogue } from "web/language";

type Layout = Record<string, string>;

const qwerty: Layout = {
  KeyQ: "q",
  KeyW: "w",
  KeyA: "a",
  KeyZ: "z",
  KeyM: "m",
  Semicolon: ";",
  Comma: ",",
  Period: ".",
  Slash: "/",
};
const azerty: Layout = {
  KeyQ: "a",
  KeyW: "z",
  KeyA: "q",
  KeyZ: "w",
  KeyM: ",",
  Semicolon: "m",
  Comma: ";",
  Period: ":",
  Slash: "!",
};

const names: Readonly<Record<string, string>> = catalogue({
  fr: {
    Space: "Espace",
    ShiftLeft: "Maj",
    ShiftRight: "Maj dr.",
    CapsLock: "Verr. maj",
    Backspace: "Retour",
  },
  en: { Space: "Space", ShiftLeft: "Shift", ShiftRight: "R. Shift", CapsLock: "Caps", Backspace: "Back" },
});

const guessed = signal(/^fr(-(FR|BE))?$/i.test(navigator.language) ? azerty : qwerty);
const known = signal<Layout>({});

addEventListener(
  "keydown",
  ({ code, key, shiftKey, altKey }) => {
    const printed = key?.toLowerCase(); // Autofill sends events that have no key.
    if (printed?.length !== 1 || altKey || known.value[code] === printed) return;
    if (shiftKey && !/[a-z]/.test(printed)) return;
    known.value = { ...known.value, [code]: printed };
    guessed.value = [qwerty, azerty].find((layout) => layout[code] === printed) ?? guessed.value;
  },
  { capture: true },
);

type WithLayoutMap = { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } };
(navigator as WithLayoutMap).keyboard?.getLayoutMap?.().then(
  (layout) => {
    known.value = { ...Object.fromEntries(layout), ...known.value };
  },
  () => "A frame may be refused it.",
);

export function keyLabel(code: string): string {
  const named = names[code] ?? /^Digit(\d)$/.exec(code)?.[1];
  if (named) return named;
  if (code.startsWith("Numpad")) return code.replace("Numpad", "Num ");
  return (known.value[code] ?? guessed.value[code])?.toUpperCase() ?? code.replace(/^Key/, "");
}
