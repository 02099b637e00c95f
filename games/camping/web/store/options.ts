import type { Special } from "games/camping/web/module/types";
import { isRecord, Store } from "web/storage";

export const opponents = ["easy", "aggressive", "search"] as const;
export type Opponent = (typeof opponents)[number];

export const specials = ["storm", "headache", "petanque"] as const satisfies Special[];

/** Which cards a new game draws from, once the player has some of their own. */
export const deckChoices = ["mixed", "own", "game"] as const;

export interface Options {
  opponent: Opponent;
  special: Special;
  deck: (typeof deckChoices)[number];
  /** In per cent, like `effects` and `ambience`. */
  music: number;
  effects: number;
  ambience: number;
  /** The high season has been explained. */
  knowsHighSeason: boolean;
}

const usualVolume = 70;

const volumeOf = (value: unknown) =>
  typeof value === "number" && value >= 0 && value <= 100 ? value : usualVolume;

function oneOf<Choice>(choices: readonly [Choice, ...Choice[]], value: unknown): Choice {
  return choices.find((choice) => choice === value) ?? choices[0];
}

/** A bad value falls back alone. */
function readOptions(data: unknown): Options {
  const stored = isRecord(data) ? data : {};
  return {
    opponent: oneOf(opponents, stored.opponent),
    special: oneOf(specials, stored.special),
    deck: oneOf(deckChoices, stored.deck),
    music: volumeOf(stored.music),
    effects: volumeOf(stored.effects),
    ambience: volumeOf(stored.ambience),
    knowsHighSeason: stored.knowsHighSeason === true,
  };
}

export const options = new Store<Options>({
  key: "recre.camping.options",
  format: 1,
  initial: readOptions({}),
  read: readOptions,
});

export function setOption<Name extends keyof Options>(name: Name, value: Options[Name]): void {
  options.update((current) => ({ ...current, [name]: value }), name);
}
