import { effect, untracked } from "@preact/signals";
import { withdrawSharedGames } from "games/gardiens/web/store/outbox";
import { OptionStore, oneOf } from "web/options/options";

/** What each option can be. The first is its default. */
export const optionChoices = {
  speed: [1, 2, 3],
  cards: ["always", "first-time"],
  sharing: ["on", "off"],
  camera: ["game", "cinema"],
  levels: ["earned", "all"],
} as const;

export const options = new OptionStore("recre.gardiens.options", (stored) => ({
  speed: oneOf(optionChoices.speed, stored.speed),
  cards: oneOf(optionChoices.cards, stored.cards),
  sharing: oneOf(optionChoices.sharing, stored.sharing),
  camera: oneOf(optionChoices.camera, stored.camera),
  levels: oneOf(optionChoices.levels, stored.levels),
}));

effect(() => {
  if (options.value.sharing === "off") untracked(withdrawSharedGames);
});
