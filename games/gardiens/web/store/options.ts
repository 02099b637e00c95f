import { effect, untracked } from "@preact/signals";
import { withdrawSharedGames } from "games/gardiens/web/store/outbox";
import { isRecord, Store } from "web/storage";

/** In per cent. */
export const volumeStep = 5;
const volumes = Array.from({ length: 100 / volumeStep + 1 }, (_, index) => index * volumeStep);

/** What each option can be. The first is its default. */
export const optionChoices = {
  music: [50, ...volumes],
  effects: [100, ...volumes],
  muted: [false, true],
  speed: [1, 2, 3],
  cards: ["always", "first-time"],
  sharing: ["on", "off"],
  interface: ["normal", "large"],
  quality: ["full", "economy"],
  camera: ["game", "cinema"],
  levels: ["earned", "all"],
} as const;

export type OptionName = keyof typeof optionChoices;
export type Options = { [Name in OptionName]: (typeof optionChoices)[Name][number] };

/** A value that is not one of its option's choices falls back alone. */
function readOptions(data: unknown): Options {
  const stored = isRecord(data) ? data : {};
  const entries = Object.entries(optionChoices).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === stored[name]) ?? choices[0],
  ]);
  return Object.fromEntries(entries) as Options;
}

export const options = new Store<Options>({
  key: "recre.gardiens.options",
  format: 1,
  initial: readOptions({}),
  read: readOptions,
});

export function setOption<Name extends OptionName>(name: Name, value: Options[Name]): void {
  options.update((current) => ({ ...current, [name]: value }));
}

effect(() => {
  document.documentElement.dataset.interface = options.value.interface;
});

effect(() => {
  if (options.value.sharing === "off") untracked(withdrawSharedGames);
});
