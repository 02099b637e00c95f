// The game's content, by id and in the player's language.
import type { CardSheet, Content, FigureSheet, Refusal, Status } from "games/duel/web/module/types";
import { catalogue, inLanguage } from "web/language";

/** Those of module/targeting.hpp. The rules word their own. */
const pageRefusals: Record<Refusal, string> = catalogue({
  fr: {
    "not-your-turn": "Ce n’est pas ton tour.",
    "not-in-lesson": "Pas pour cette leçon : suis la flèche.",
    "nothing-in-hand": "Choisis d’abord une carte, ou la marche.",
  },
  en: {
    "not-your-turn": "It is not your turn.",
    "not-in-lesson": "Not in this lesson: follow the arrow.",
    "nothing-in-hand": "First choose a card, or Walk.",
  },
});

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

  figure(id: string): FigureSheet {
    return find(this.content.figures, id);
  }

  cardName(id: string): string {
    return inLanguage(this.card(id).name);
  }

  /** A sorcerer goes by its calling, which tells more than its name does. */
  figureName(id: string): string {
    const { name, title } = this.figure(id);
    return inLanguage(this.content.sorcerers.includes(id) ? title : name);
  }

  statusName(id: Status): string {
    return inLanguage(this.content.glossary.statuses[id].name);
  }

  refusal(id: Refusal): string {
    return inLanguage(this.content.glossary.refusals[id] ?? pageRefusals[id] ?? id);
  }
}
