// The words that several screens share.
import type { Camper, Rules, Special } from "games/camping/web/module/types";
import { catalogue, counted } from "web/language";

export const camperNames = { player: "Dédé", easy: "Jean-Mi", aggressive: "Gérard", search: "Odette" };
export type Character = keyof typeof camperNames;

export const texts = catalogue({
  fr: {
    rules: "Règles",
    options: "Options",
    cards: "Cartes",
    menu: "Menu",
    goOn: "Continuer",
    reception: "Retour à l’accueil",
    storm: "Orage",
    headache: "Mal de crâne",
    petanque: "Carreau",
    stormDoes: (pitches: number) => `La foudre libère les ${pitches} emplacements les plus forts du voisin.`,
    headacheDoes: (turns: number) => `Le voisin cuve, et passe ${counted(turns, "tour", "tours")}.`,
    petanqueDoes: (refill: number) =>
      `Ta boule vide le verre du voisin, et le tien repart de\u00a0${refill}.`,
    stormThreatens: (pitches: number) => `La foudre libère tes ${pitches} emplacements les plus forts.`,
    headacheThreatens: (turns: number) => `Tu cuves, et tu passes ${counted(turns, "tour", "tours")}.`,
    petanqueThreatens: (refill: number) => `Sa boule vide ton verre, et le sien repart de\u00a0${refill}.`,
    highSeason: "Haute saison",
  },
  en: {
    rules: "Rules",
    options: "Options",
    cards: "Cards",
    menu: "Menu",
    goOn: "Carry on",
    reception: "Back to reception",
    storm: "Storm",
    headache: "Headache",
    petanque: "Pétanque",
    stormDoes: (pitches) => `Lightning clears your neighbour’s ${pitches} strongest pitches.`,
    headacheDoes: (turns) => `Your neighbour sleeps it off, and misses ${counted(turns, "turn", "turns")}.`,
    petanqueDoes: (refill) => `Your boule empties their glass, and yours starts again at\u00a0${refill}.`,
    stormThreatens: (pitches) => `Lightning clears your ${pitches} strongest pitches.`,
    headacheThreatens: (turns) => `You sleep it off, and miss ${counted(turns, "turn", "turns")}.`,
    petanqueThreatens: (refill) =>
      `Their boule empties your glass, and theirs starts again at\u00a0${refill}.`,
    highSeason: "High season",
  },
});

/** To the person, whether the move is theirs or the neighbour's. */
export function explainSpecial(special: Special, rules: Rules, owner: Camper = "blue"): string {
  const figures = {
    storm: rules.stormPitches,
    headache: rules.headacheTurns,
    petanque: rules.petanqueRefill,
  };
  return texts[`${special}${owner === "blue" ? "Does" : "Threatens"}`](figures[special]);
}
