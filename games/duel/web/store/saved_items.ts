import { options } from "games/duel/web/store/options";
import { savedMatch } from "games/duel/web/store/saved_match";
import { settings } from "games/duel/web/store/settings";
import { labelsOf, type SavedItem, savedItem } from "web/saves/saved_item";

const label = labelsOf("Sorcerers Duel");

export const savedItems: SavedItem[] = [
  savedItem(savedMatch.format, label("partie en cours", "unfinished match")),
  savedItem(settings.format, label("réglages de la partie", "match settings")),
  savedItem(options.format, label("options", "options")),
];
