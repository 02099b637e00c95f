import { catalogue, counted } from "web/language";

export const texts = catalogue({
  fr: {
    roundOver: (round: number, rounds: number) => `Fin de la manche ${round} sur ${rounds}`,
    nextIn: (seconds: number) => `On remet ça dans ${seconds} s`,
    standings: "Classement",
    consolation: "Lot de consolation",
    youPickCake: "Tu fermes la marche : choisis le prochain gâteau.",
    picksCake: (name: string) => `${name} ferme la marche, et choisit le prochain gâteau.`,
    youImpose: (leader: string) => `Et déguise ${leader}, qui est en tête :`,
    imposes: (leader: string) => `Et déguise ${leader}, qui est en tête :`,
    wins: (name: string) => `${name} gagne !`,
    tie: "Égalité ! On partage la cerise.",
    points: (count: number) => counted(count, "point", "points"),
    trophies: "Trophées",
    nobody: "Personne",
    toWarmUp: "Échauffement",
    rematch: "On en refait une !",
  },
  en: {
    roundOver: (round, rounds) => `End of round ${round} of ${rounds}`,
    nextIn: (seconds) => `Next helping in ${seconds} s`,
    standings: "Standings",
    consolation: "Consolation prize",
    youPickCake: "You bring up the rear: pick the next cake.",
    picksCake: (name) => `${name} brings up the rear, and picks the next cake.`,
    youImpose: (leader) => `And dress up ${leader}, who leads:`,
    imposes: (leader) => `And dresses up ${leader}, who leads:`,
    wins: (name) => `${name} wins!`,
    tie: "A tie! The cherry is shared.",
    points: (count) => counted(count, "point", "points"),
    trophies: "Trophies",
    nobody: "Nobody",
    toWarmUp: "Warm-up",
    rematch: "Another one!",
  },
});

export const trophyNames = catalogue({
  fr: {
    glouton: "Le Glouton",
    kamikaze: "Le Kamikaze",
    promoteur: "Le Promoteur Immobilier",
    "pas-sa-faute": "Pas Sa Faute",
    artificier: "L’Artificier",
    cueilleur: "Le Cueilleur",
  },
  en: {
    glouton: "The Glutton",
    kamikaze: "The Daredevil",
    promoteur: "The Property Developer",
    "pas-sa-faute": "Not Their Fault",
    artificier: "The Firework Maker",
    cueilleur: "The Picker",
  },
});

/** The statistic behind each trophy. A crumb is a pixel of cake. */
export const trophyFigures = catalogue({
  fr: {
    glouton: (count: number) => counted(count, "miette creusée", "miettes creusées"),
    kamikaze: (count: number) => `${counted(count, "chute", "chutes")} sans l’aide de personne`,
    promoteur: (count: number) => counted(count, "miette bâtie ou abattue", "miettes bâties ou abattues"),
    "pas-sa-faute": (count: number) => `${counted(count, "chute", "chutes")} à cause des autres`,
    artificier: (count: number) => counted(count, "explosion", "explosions"),
    cueilleur: (count: number) => counted(count, "cerise ou objet ramassé", "cerises et objets ramassés"),
  },
  en: {
    glouton: (count) => `${counted(count, "crumb", "crumbs")} dug out`,
    kamikaze: (count) => `${counted(count, "fall", "falls")} with nobody’s help`,
    promoteur: (count) => `${counted(count, "crumb", "crumbs")} built or brought down`,
    "pas-sa-faute": (count) => `${counted(count, "fall", "falls")} because of others`,
    artificier: (count) => counted(count, "explosion", "explosions"),
    cueilleur: (count) => `${counted(count, "cherry or item", "cherries and items")} picked up`,
  },
});
