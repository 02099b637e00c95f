import type { RuleNumbers } from "games/duel/web/module/teaching";
import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    guide: "Conseils du maître",
    progress: "Avancée de la leçon",
    goOn: "Continuer",
    activate: (name: string) => `Choisis le ${name}.`,
    putDown: "Repose ce que tu tiens.",
    takeWalk: "Choisis la marche.",
    takeCard: (name: string) => `Prends « ${name} ».`,
    aimAt: (name: string) => `Vise le ${name}.`,
    chooseCell: (cell: string) => `Choisis la case ${cell}.`,
    threshold: (threshold: number) => `Choisis le seuil ${threshold}+.`,
    discard: (left: number) => (left > 1 ? `Défausse ${left} cartes.` : "Défausse encore une carte."),
    endTurn: "Termine ton tour.",
    won: "Rituel accompli !",
    farewell: (turns: number, rounds: number) =>
      `On gagne aussi en abattant tous les sorciers d’en face, ou avec plus de PV qu’eux après ${turns} tours. Un vrai match se joue en ${rounds} manches gagnantes, et chaque sorcier y a son talent.`,
    realDuel: "Un vrai duel",
  },
  en: {
    guide: "The master’s advice",
    progress: "Progress of the lesson",
    goOn: "Continue",
    activate: (name) => `Choose the ${name}.`,
    putDown: "Put down what you hold.",
    takeWalk: "Choose Walk.",
    takeCard: (name) => `Take “${name}”.`,
    aimAt: (name) => `Aim at the ${name}.`,
    chooseCell: (cell) => `Choose the cell ${cell}.`,
    threshold: (threshold) => `Choose the threshold ${threshold}+.`,
    discard: (left) => (left > 1 ? `Discard ${left} cards.` : "Discard one more card."),
    endTurn: "End your turn.",
    won: "The ritual is complete!",
    farewell: (turns, rounds) =>
      `You can also win by felling every sorcerer across the board, or by having more life after ${turns} turns. A real match goes to ${rounds} rounds won, and each sorcerer brings a talent.`,
    realDuel: "A real duel",
  },
});

/** By the steps of data/lesson.json. The other side's are said once they have been played. */
export const headings = catalogue<Record<string, string>>({
  fr: {
    welcome: "Ton premier duel",
    walk: "Marcher",
    cast: "Lancer un sort",
    end: "Finir son tour",
    approach: "Myrtille avance",
    raise: "Prendre de la hauteur",
    reach: "Tirer de loin",
    reserve: "Garder des PA",
    "shot-at": "La hauteur protège",
    trap: "Poser un piège",
    fireball: "Lire avant de frapper",
    reaction: "Préparer une réaction",
    wait: "Tout est prêt",
    reflected: "Retour à l’envoyeur",
    caught: "Pris au piège",
    rune: "Le rituel",
    run: "Vers le sanctuaire",
    ritual: "Le dernier pas",
  },
  en: {
    welcome: "Your first duel",
    walk: "Walking",
    cast: "Casting a spell",
    end: "Ending a turn",
    approach: "Myrtille advances",
    raise: "Higher ground",
    reach: "A long shot",
    reserve: "Saving AP",
    "shot-at": "Height protects",
    trap: "Laying a trap",
    fireball: "Look before you strike",
    reaction: "Setting a reaction",
    wait: "All is ready",
    reflected: "Return to sender",
    caught: "Caught",
    rune: "The ritual",
    run: "To the sanctum",
    ritual: "The last step",
  },
});

export const speeches = catalogue<Record<string, (numbers: RuleNumbers) => string>>({
  fr: {
    welcome: () =>
      "Tu mènes Rubis, en bas. Myrtille te fait face. Suis ma flèche : en quatre tours, tu sauras l’essentiel.",
    walk: (n) =>
      `Tout se paie en points d’action, les gemmes en bas à droite. Une marche coûte ${n.walkCost}\u00a0PA.`,
    cast: () =>
      "Chaque sorcier a sa main. Prendre une carte ne coûte rien : tu paies sa gemme en choisissant la cible.",
    end: (n) =>
      `Plus de PA. Tu en recevras ${n.pointsPerTurn} à chaque tour, et chacun de tes sorciers piochera.`,
    approach: () => "Son chevalier vient au contact. Prenons de la hauteur.",
    raise: () =>
      "Tes sorciers se partagent les PA : change quand tu veux. Soulève le sol sous les pieds du Forgerune.",
    reach: () => "D’une case surélevée, tes attaques portent plus loin. Il faut tout de même voir la cible.",
    reserve: (n) =>
      `Il te reste 1\u00a0PA : garde-le ! La réserve en reporte jusqu’à ${n.reserve} sur ton prochain tour.`,
    "shot-at": () =>
      "Le Forgerune n’a perdu qu’un PV : sa butte a paré le reste. Et ta réserve t’offre une gemme de plus.",
    trap: () => "L’ennemi devra atteindre ton seuil au dé. Plus il est haut, plus tu défausses de cartes.",
    fireball: () =>
      "Avant de valider, le plateau montre la zone touchée et les dégâts. Le « i » d’une carte dit tout d’elle.",
    reaction: () => "Une réaction se lance sur soi, face cachée. Elle partira toute seule au bon moment.",
    wait: () => "Myrtille voit ton piège, mais ni son seuil ni ta réaction.",
    reflected: () => "Ton Miroir a renvoyé le sort, et le nécromancien est tombé.",
    caught: () =>
      "Le dé est resté sous le seuil. Raser un coin du piège en diagonale aurait suffi ; d’à côté, il pouvait le désamorcer.",
    rune: () =>
      "Tiens à la fois chaque rune et la case colorée adverse, et tu gagnes. D’en haut, le Forgerune marche plus loin.",
    run: () => "La rune est à toi. À trois sorciers ou plus, il y en aurait deux à tenir.",
    ritual: () => "Personne ne garde leur case bleue. Pense à garder la tienne !",
  },
  en: {
    welcome: () =>
      "You lead Rubis, at the bottom. Myrtille faces you. Follow my arrow: in four turns you will know what matters.",
    walk: (n) =>
      `Everything costs action points, the gems at the bottom right. A walk costs ${n.walkCost} AP.`,
    cast: () =>
      "Each sorcerer has a hand. Taking a card is free: you pay its gem when you choose the target.",
    end: (n) =>
      `No AP left. You will get ${n.pointsPerTurn} each turn, and each of your sorcerers will draw.`,
    approach: () => "Their knight is closing in. Let us find higher ground.",
    raise: () =>
      "Your sorcerers share the AP: switch whenever you like. Lift the ground under the Runesmith’s feet.",
    reach: () => "From a raised cell, your attacks reach further. You still need to see the target.",
    reserve: (n) =>
      `You have 1 AP left: keep it! The reserve carries up to ${n.reserve} into your next turn.`,
    "shot-at": () =>
      "The Runesmith lost only one life: his mound took the rest. And your reserve gives you one more gem.",
    trap: () =>
      "The foe will have to reach your threshold on a die. The higher it is, the more cards you discard.",
    fireball: () =>
      "Before you confirm, the board shows the area and the damage. A card’s “i” tells all about it.",
    reaction: () => "A reaction is cast on yourself, face down. It will fire by itself when the time comes.",
    wait: () => "Myrtille sees your trap, but neither its threshold nor your reaction.",
    reflected: () => "Your Mirror sent the spell back, and the necromancer fell.",
    caught: () =>
      "The die stayed under the threshold. Clipping the trap’s corner on a diagonal would have been enough; from next door, he could have disarmed it.",
    rune: () =>
      "Hold every rune and their coloured cell at once, and you win. From up high, the Runesmith walks further.",
    run: () => "The rune is yours. With three sorcerers or more, there would be two to hold.",
    ritual: () => "Nobody guards their blue cell. Remember to guard yours!",
  },
});
