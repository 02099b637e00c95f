// The words that several screens share.
import { catalogue } from "web/language";

export const words = catalogue({
  fr: {
    rubis: "Rubis",
    myrtille: "Myrtille",
    turnOf: (side: string) => `Au tour de ${side}`,
    options: "Options",
    help: "Règles",
    menu: "Menu",
    points: (count: number) => `${count}\u00a0PA`,
    life: "Points de vie",
    stride: "Marche",
    defence: "Défense",
    round: (number: number) => `Manche ${number}`,
    drafting: "Recrutement",
    blow: "Coup",
  },
  en: {
    rubis: "Rubis",
    myrtille: "Myrtille",
    turnOf: (side) => `${side}’s turn`,
    options: "Options",
    help: "Rules",
    menu: "Menu",
    points: (count) => `${count}\u00a0AP`,
    life: "Life",
    stride: "Walk",
    defence: "Defence",
    round: (number) => `Round ${number}`,
    drafting: "Draft",
    blow: "Blow",
  },
});

/** How far a saved match has gone. */
export const progressOf = (round: number) => (round > 0 ? words.round(round) : words.drafting);
