import { catalogue } from "web/language";

export const roomTexts = catalogue({
  fr: {
    tagline: "Une partition, trois orchestres",
    map: "La carte",
    musicHelp: "Change d’orchestre pendant un thème : le suivant reprend à la mesure d’après.",
    muffle: "Comme en pause",
    unheard:
      "Ce navigateur ne trouve pas de sortie audio. Branche un casque ou des enceintes, puis réessaie.",
    pixel: "La console 8 bits",
    cartoon: "La fanfare cartoon",
    voxel: "Piano et nappes",
    pixelPlayers: "Ondes carrées, arpèges et batterie de bruit",
    cartoonPlayers: "Marimba, tuba, ukulélé et trompette",
    voxelPlayers: "Piano, cordes et cuivres dans une grande salle",
    calm: "Au calme",
    wave: "La vague",
    boss: "Le chef",
    victory: "Victoire",
    defeat: "Défaite",
    falls: "Du plus frêle au plus solide",
    fallsHelp: "Plus un monstre a de vie, plus sa chute est grave.",
  },
  en: {
    tagline: "One score, three orchestras",
    map: "The map",
    musicHelp: "Change orchestra during a theme: the next one takes over at the bar line.",
    muffle: "As when paused",
    unheard: "This browser finds no audio output. Plug in headphones or speakers, then try again.",
    pixel: "The 8-bit console",
    cartoon: "The cartoon band",
    voxel: "Piano and pads",
    pixelPlayers: "Square waves, arpeggios and drums made of noise",
    cartoonPlayers: "Marimba, tuba, ukulele and trumpet",
    voxelPlayers: "Piano, strings and brass in a hall",
    calm: "At rest",
    wave: "The wave",
    boss: "The boss",
    victory: "Victory",
    defeat: "Defeat",
    falls: "From frailest to toughest",
    fallsHelp: "The more life a monster has, the lower its fall.",
  },
});

export const eraLabels = { pixel: "Pixel", cartoon: "Cartoon", voxel: "Voxel" };
