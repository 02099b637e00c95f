import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    model: "Modèle",
    pedestal: "Socle libre",
    atLevel: (name: string, level: number) => `${name} (niveau ${level})`,
    noLook:
      "Le socle fait partie du décor : il se mesure ici, et se règle avec les textures et les lumières.",
    colorOf: (gear: string) => `Choisir sa couleur : ${gear}`,
    vision: "Vision",
    usual: "Vision ordinaire",
    deuteranopia: "Deutéranopie",
    protanopia: "Protanopie",
    tritanopia: "Tritanopie",
    silhouette: "Silhouette",
    silhouetteHelp: "Les pixels qui sont mesurés.",
    enlarge: "Loupe",
    standsOut: "Se détache du sol",
    standsOutHelp: (warning: number, red: number) =>
      `Le ΔE médian entre ses pixels et ceux qu’ils cachent : 2 se voit à peine, 10 se voit bien. À regarder sous ${warning}, à corriger sous ${red}.`,
    redGreen: "Daltoniens rouge-vert",
    redGreenHelp: "La même mesure pour la deutéranopie et la protanopie : la pire des deux.",
    blueYellow: "Daltoniens bleu-jaune",
    blueYellowHelp: "La même mesure pour la tritanopie.",
    height: "Taille",
    heightHelp: (width: number, height: number) => `Sa hauteur dans une fenêtre de ${width} × ${height}.`,
    lookalike: "Ressemble à",
    lookalikeHelp:
      "Le monstre le plus proche : le ΔE entre leurs couleurs moyennes, et le rapport de leurs tailles.",
    tour: "Mesurer tout le style",
    tally: (measures: number, red: number, warnings: number) =>
      `Mesures : ${measures}. À corriger : ${red}. À regarder : ${warnings}. Chaque case donne le ΔE en vision ordinaire / rouge-vert / bleu-jaune.`,
  },
  en: {
    model: "Model",
    pedestal: "Free pedestal",
    atLevel: (name, level) => `${name} (level ${level})`,
    noLook: "The pedestal is scenery: it is measured here, and tuned with the textures and the lights.",
    colorOf: (gear) => `Choose its colour: ${gear}`,
    vision: "Vision",
    usual: "Usual vision",
    deuteranopia: "Deuteranopia",
    protanopia: "Protanopia",
    tritanopia: "Tritanopia",
    silhouette: "Silhouette",
    silhouetteHelp: "The pixels that are measured.",
    enlarge: "Magnify",
    standsOut: "Against the ground",
    standsOutHelp: (warning, red) =>
      `The median ΔE between its pixels and those they hide: 2 is barely seen, 10 is plain. Worth a look under ${warning}, to mend under ${red}.`,
    redGreen: "Red-green blind",
    redGreenHelp: "The same measure for deuteranopia and protanopia: the worse of the two.",
    blueYellow: "Blue-yellow blind",
    blueYellowHelp: "The same measure for tritanopia.",
    height: "Height",
    heightHelp: (width, height) => `Its height in a window of ${width} × ${height}.`,
    lookalike: "Looks like",
    lookalikeHelp: "The nearest monster: the ΔE between their mean colours, and the ratio of their heights.",
    tour: "Measure the whole style",
    tally: (measures, red, warnings) =>
      `Measures: ${measures}. To mend: ${red}. Worth a look: ${warnings}. Each cell gives the ΔE in usual / red-green / blue-yellow vision.`,
  },
});
