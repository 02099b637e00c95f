// All that an import knows how to take in.
import { languageChoice } from "web/language";
import { isCounted } from "web/online/visits";
import { sharedOptions } from "web/options/options";
import { type SavedItem, savedItem } from "web/saves/saved_item";

const ofGames = import.meta.glob<SavedItem[]>("/games/*/web/store/saved_items.ts", {
  eager: true,
  import: "savedItems",
});

export const items: SavedItem[] = [
  ...Object.values(ofGames).flat(),
  savedItem(sharedOptions.format, { fr: "Les options communes", en: "The shared options" }),
  savedItem(languageChoice.format, { fr: "La langue", en: "The language" }),
  savedItem(isCounted.format, { fr: "Le comptage des visites", en: "The counting of visits" }),
];
