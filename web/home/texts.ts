import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    tagline: "Choisis une boîte, c’est l’heure de jouer !",
    play: "Jouer",
    resume: "Reprendre",
    licences: "Licences",
    promise: "Sans compte ni publicité. Ta progression reste dans ton navigateur.",
  },
  en: {
    tagline: "Pick a box, it’s playtime!",
    play: "Play",
    resume: "Resume",
    licences: "Licences",
    promise: "No account, no adverts. Your progress stays in your browser.",
  },
});
