import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    pass: "Passe l’appareil. Les mains et les pièges invisibles restent cachés jusque-là.",
    ready: (side: string) => `Je suis ${side}`,
    roundWon: (side: string) => `${side} remporte la manche`,
    roundDrawn: "Manche nulle",
    matchWon: (side: string) => `${side} remporte le duel !`,
    matchDrawn: "Duel nul",
    elimination: "Tous les sorciers adverses sont tombés.",
    bothFell: "Les deux camps sont tombés ensemble.",
    ritual: "Le rituel est accompli.",
    life: "Le temps est écoulé : les points de vie départagent.",
    nextRound: "Manche suivante",
    again: "Rejouer",
    title: "Menu",
  },
  en: {
    pass: "Pass the device. Hands and hidden traps stay out of sight until then.",
    ready: (side) => `I am ${side}`,
    roundWon: (side) => `${side} wins the round`,
    roundDrawn: "The round is drawn",
    matchWon: (side) => `${side} wins the duel!`,
    matchDrawn: "The duel is drawn",
    elimination: "All the opposing sorcerers have fallen.",
    bothFell: "Both sides fell together.",
    ritual: "The ritual is complete.",
    life: "Time is up: life decides.",
    nextRound: "Next round",
    again: "Play again",
    title: "Menu",
  },
});
