import { options } from "games/camping/web/store/options";
import { ownCards } from "games/camping/web/store/own_cards";
import { savedGame } from "games/camping/web/store/saved_game";
import { labelsOf, type SavedItem, savedItem } from "web/saves/saved_item";

const label = labelsOf("Camping");

export const savedItems: SavedItem[] = [
  savedItem(savedGame.format, label("partie en cours", "unfinished game")),
  savedItem(ownCards.format, label("tes cartes", "your cards")),
  savedItem(options.format, label("options", "options")),
];
