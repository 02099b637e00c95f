import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    zebras: "Zébrures",
    zebrasHelp: "Rouges sur ce qui est brûlé, bleues sur ce qui est bouché.",
    play: "Partie en cours",
    playHelp: "Sinon, la partie s’arrête au moment que montrent les planches.",
    colors: "Couleurs",
    burnt: "Zones brûlées",
    burntHelp: (luma: string, most: string) => `La part de l’image plus claire que ${luma}. Au plus ${most}.`,
    spots: "Points brûlés",
    spotsHelp: "Les taches presque blanches : des lumières trop fortes, même petites.",
    blocked: "Zones bouchées",
    blockedHelp: (luma: string, most: string) =>
      `La part de l’image plus sombre que ${luma}. Au plus ${most}.`,
    frame: "Une image",
    frameHelp: "Le temps que la page passe à préparer une image. À 60 images par seconde, elle a 16 ms.",
    sheet: "Planche des 4 ambiances",
    tally: (pictures: number, faults: number) => `Images mesurées : ${pictures}. À corriger : ${faults}.`,
  },
  en: {
    zebras: "Zebras",
    zebrasHelp: "Red on what is burnt, blue on what is blocked.",
    play: "Game running",
    playHelp: "Otherwise, the game stops at the moment that the sheets show.",
    colors: "Colours",
    burnt: "Burnt areas",
    burntHelp: (luma, most) => `The share of the picture lighter than ${luma}. At most ${most}.`,
    spots: "Burnt spots",
    spotsHelp: "Patches that are almost white: lights too strong, however small.",
    blocked: "Blocked areas",
    blockedHelp: (luma, most) => `The share of the picture darker than ${luma}. At most ${most}.`,
    frame: "One frame",
    frameHelp: "The time that the page spends preparing a frame. At 60 frames a second, it has 16 ms.",
    sheet: "Sheet of the 4 ambiances",
    tally: (pictures, faults) => `Pictures measured: ${pictures}. To mend: ${faults}.`,
  },
});
