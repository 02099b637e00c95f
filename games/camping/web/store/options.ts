import type { Special } from "games/camping/web/module/types";
import { OptionStore, oneOf } from "web/options/options";

export const opponents = ["easy", "aggressive", "search"] as const;
export type Opponent = (typeof opponents)[number];

export const specials = ["storm", "headache", "petanque"] as const satisfies Special[];

/** Which cards a new game draws from, once the player has some of their own. */
export const deckChoices = ["mixed", "own", "game"] as const;

export const options = new OptionStore("recre.camping.options", (stored) => ({
  opponent: oneOf(opponents, stored.opponent),
  special: oneOf(specials, stored.special),
  deck: oneOf(deckChoices, stored.deck),
  /** The high season has been explained. */
  knowsHighSeason: stored.knowsHighSeason === true,
}));
