// All that an import knows how to take in.
import { languageChoice } from "web/language";
import { isCounted } from "web/online/visits";
import { sharedOptions } from "web/options/options";
import { labelsOf, type SavedItem, savedItem } from "web/saves/saved_item";

const ofGames = import.meta.glob<SavedItem[]>("/games/*/web/store/saved_items.ts", {
  eager: true,
  import: "savedItems",
});

const label = labelsOf("Récré");

export const items: SavedItem[] = [
  savedItem(sharedOptions.format, label("options communes", "shared options")),
  savedItem(languageChoice.format, label("langue", "language")),
  savedItem(isCounted.format, label("comptage des visites", "counting of visits")),
  ...Object.values(ofGames).flat(),
];
