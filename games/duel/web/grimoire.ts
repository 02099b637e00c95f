// The game's content, by id.
import type { CardSheet, Content, SorcererSheet } from "games/duel/web/module/types";
import { inLanguage } from "web/language";

function find<Sheet extends { id: string }>(sheets: Sheet[], id: string): Sheet {
  const found = sheets.find((sheet) => sheet.id === id);
  if (!found) throw new Error(`The grimoire has no ${id}`);
  return found;
}

export class Grimoire {
  constructor(readonly content: Content) {}

  card(id: string): CardSheet {
    return find(this.content.cards, id);
  }

  /** Undefined for a familiar. */
  sorcerer(id: string): SorcererSheet | undefined {
    return this.content.sorcerers.find((sheet) => sheet.id === id);
  }

  cardName(id: string): string {
    return inLanguage(this.card(id).name);
  }

  figureName(id: string): string {
    return inLanguage(find(this.content.figures, id).name);
  }
}
