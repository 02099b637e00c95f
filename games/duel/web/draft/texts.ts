import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    recruits: (side: string) => `${side} recrute`,
    yourPick: "À toi de recruter",
    playsFirst: "joue en premier",
    playsSecond: "joue en second",
    recruit: "Recruter",
    taken: (side: string) => `Chez ${side}`,
    previous: "Sorcier précédent",
    next: "Sorcier suivant",
    grimoire: "Les sorciers du grimoire",
    deck: "Ses cartes",
    starting: "en main au départ",
  },
  en: {
    recruits: (side) => `${side} recruits`,
    yourPick: "Your pick",
    playsFirst: "plays first",
    playsSecond: "plays second",
    recruit: "Recruit",
    taken: (side) => `With ${side}`,
    previous: "Previous sorcerer",
    next: "Next sorcerer",
    grimoire: "The grimoire’s sorcerers",
    deck: "Deck",
    starting: "in hand at the start",
  },
});
