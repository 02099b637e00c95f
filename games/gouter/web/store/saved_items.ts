import { drawingFormat, wallFormat } from "games/gouter/web/store/draft";
import { options } from "games/gouter/web/store/options";
import { labelsOf, type SavedItem, savedItem } from "web/saves/saved_item";

const label = labelsOf("Goûtermageddon");

export const savedItems: SavedItem[] = [
  savedItem(drawingFormat, label("gâteau de l’éditeur", "the editor’s cake")),
  {
    ...savedItem(wallFormat, label("décor de l’éditeur", "the editor’s background")),
    partOf: drawingFormat.key,
  },
  savedItem(
    options.format,
    label("pseudo, personnage, robots et touches", "nickname, character, bots and keys"),
  ),
];
