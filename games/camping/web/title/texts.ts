import { catalogue } from "web/language";

export const titleTexts = catalogue({
  fr: {
    greeting: "Bons baisers des Flots Jaunes",
    opponent: "Ton voisin",
    special: "Ton coup spécial",
    easy: "Facile",
    aggressive: "Teigneux",
    search: "Redoutable",
    easyIs: "Venu pour un week-end, en 1969. Il cherche encore sa tente.",
    aggressiveIs: "Il tape d’abord, et il réfléchira à la rentrée. Surveille ton verre.",
    searchIs: "Quarante étés au même endroit. Elle a vu partir tous ses voisins.",
    play: "Planter la tente",
    playAnew: "Nouvelle partie",
    resume: (name: string) => `Reprendre contre ${name}`,
  },
  en: {
    greeting: "Greetings from Yellow Waves",
    opponent: "Your neighbour",
    special: "Your special move",
    easy: "Easy",
    aggressive: "Nasty",
    search: "Fearsome",
    easyIs: "Came for a weekend in 1969. Still looking for his tent.",
    aggressiveIs: "Hits first, and will think about it in September. Watch your glass.",
    searchIs: "Forty summers on the same spot. She has seen off every neighbour.",
    play: "Pitch your tent",
    playAnew: "New game",
    resume: (name) => `Resume against ${name}`,
  },
});
