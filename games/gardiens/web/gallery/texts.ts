import { catalogue, counted } from "web/language";

export const galleryTexts = catalogue({
  fr: {
    title: "Galerie des personnages",
    guardians: "Les gardiens",
    monsters: "Les monstres",
    hero: "Le héros",
    monde: "Monde",
    niveau: "Niveau des gardiens",
    all: "Tous",
    unused: "Nouveaux",
    level: (level: number) => `Niveau ${level}`,
    count: (count: number) => counted(count, "personnage", "personnages"),
    inStyle: (name: string, style: string) => `${name}, en ${style}`,
    sheet: "Télécharger la planche",
    sheetUnderWay: (done: number, all: number) => `Planche : ${done} sur ${all}`,
    badFilter: (filter: string, values: string) =>
      `Le filtre « ${filter} » est ignoré. Valeurs possibles : ${values}.`,
    nobody: "Personne ici",
    nobodyUnused:
      "Chaque personnage a déjà sa place dans un niveau. Le prochain que tu inventeras attendra ici.",
    nobodyMatches: "Aucun personnage ne passe ces filtres.",
    showAll: "Voir tout le monde",
    noWebGl:
      "Ce navigateur n’offre pas WebGL 2 : seul le pixel art peut s’afficher. Active l’accélération graphique, ou essaie un autre navigateur.",
  },
  en: {
    title: "Character gallery",
    guardians: "Guardians",
    monsters: "Monsters",
    hero: "The hero",
    monde: "World",
    niveau: "Guardians’ level",
    all: "All",
    unused: "New",
    level: (level) => `Level ${level}`,
    count: (count) => counted(count, "character", "characters"),
    inStyle: (name, style) => `${name}, in ${style} style`,
    sheet: "Download the sheet",
    sheetUnderWay: (done, all) => `Sheet: ${done} of ${all}`,
    badFilter: (filter, values) => `The filter “${filter}” is ignored. It takes: ${values}.`,
    nobody: "Nobody here",
    nobodyUnused: "Every character already has a place in a level. The next one you invent will wait here.",
    nobodyMatches: "No character gets through these filters.",
    showAll: "Show everyone",
    noWebGl:
      "This browser has no WebGL 2, so only pixel art can be shown. Turn on graphics acceleration, or try another browser.",
  },
});
