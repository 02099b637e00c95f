import { catalogue, counted, language } from "web/language";

export const texts = catalogue({
  fr: {
    title: "Revoir une partie",
    watching: (level: string) => `Revoir : ${level}`,
    latest: "Les dernières parties partagées",
    noGames: "Personne n’a encore partagé de partie. La première sera peut-être la tienne !",
    playOne: "Jouer",
    figures: (waves: number, kills: number) =>
      `${counted(waves, "vague", "vagues")} · ${counted(kills, "monstre", "monstres")}`,
    fileHelp: "Une partie téléchargée ? Choisis son fichier, ou dépose-le ici.",
    openFile: "Ouvrir un fichier",
    otherFile: "Choisir un autre fichier",
    dropHere: "Lâche la partie ici !",

    play: "Lecture",
    watchAgain: "Revoir depuis le début",
    timeline: "Moment de la partie",
    moment: (wave: number, time: string) => `Vague ${wave}, ${time}`,
    takeOver: "Prendre la main",
    takeOverHelp: "Joue la suite toi-même, hors classement.",
    otherGames: "Autres parties",
    stopsHere: "La partie s’arrête ici",

    diverged: (time: string) =>
      `Vers ${time} au plus tard, ce que tu vois n’est plus la vraie partie : le fichier a peut-être été modifié.`,
    newerRules: "Cette partie vient d’une version plus récente du jeu, dont les règles sont différentes.",
    otherVersion:
      "Cette partie vient d’une autre version du jeu. Tu la vois avec ses règles et ses chiffres d’alors.",

    winding: "Cette partie est très longue. On la déroule…",
    missing: "Partie introuvable",
    missingHelp: "Le lien est peut-être incomplet, ou la partie a été effacée : le serveur les garde un an.",
    noServerHelp:
      "Ce site n’a pas de serveur, donc pas de parties partagées. Tu peux toujours ouvrir un fichier.",
    cutShortHelp: "Cette adresse devait contenir une partie, mais il lui manque la fin.",
    refused: "Le serveur refuse",
    advised: "Partie lisible, avec des remarques",
    watchAnyway: "La revoir",
    broken: "Partie illisible",
    brokenHelp: "Son fichier est abîmé ou incomplet.",
  },
  en: {
    title: "Watch a game",
    watching: (level) => `Watching: ${level}`,
    latest: "The latest shared games",
    noGames: "Nobody has shared a game yet. The first could be yours!",
    playOne: "Play",
    figures: (waves, kills) =>
      `${counted(waves, "wave", "waves")} · ${counted(kills, "monster", "monsters")}`,
    fileHelp: "Downloaded a game? Pick its file, or drop it on this page.",
    openFile: "Open a file",
    otherFile: "Pick another file",
    dropHere: "Drop the game here!",

    play: "Play",
    watchAgain: "Watch from the start",
    timeline: "Moment in the game",
    moment: (wave, time) => `Wave ${wave}, ${time}`,
    takeOver: "Take over",
    takeOverHelp: "Play on from here yourself, unranked.",
    otherGames: "Other games",
    stopsHere: "The game stops here",

    diverged: (time) =>
      `By ${time}, what you see is no longer the real game: the file may have been altered.`,
    newerRules: "This game comes from a newer version, whose rules are different.",
    otherVersion: "This game comes from another version. You see it with the rules and numbers it had then.",

    winding: "This game is very long. Unrolling it…",
    missing: "Game not found",
    missingHelp: "The link may be incomplete, or the game was erased: the server keeps them for a year.",
    noServerHelp: "This site has no server, so no shared games. You can still open a file.",
    cutShortHelp: "This address should hold a game, but its end is missing.",
    refused: "The server refuses",
    advised: "Readable game, with some advice",
    watchAnyway: "Watch it",
    broken: "Unreadable game",
    brokenHelp: "Its file is damaged or incomplete.",
  },
});

/** Empty for what is not a date. */
export function wordDate(text: string): string {
  const date = new Date(text);
  return Number.isNaN(date.getTime()) ? "" : date.toLocaleDateString(language.value, { dateStyle: "medium" });
}
