// The rules in the player's words. Every number comes from the module.
import type { RuleNumbers } from "games/duel/web/module/teaching";
import type { Content } from "games/duel/web/module/types";
import { catalogue, inLanguage } from "web/language";

export type Facts = Content & RuleNumbers;

export const titles = catalogue({
  fr: {
    camps: "Deux camps",
    ritual: "Le rituel",
    victory: "Les autres victoires",
    points: "Les points d’action",
    hands: "Une main par sorcier",
    walking: "Marcher",
    families: "Sept familles",
    sight: "Portée et vue",
    raised: "Cases surélevées",
    damage: "Encaisser",
    familiars: "Familiers",
    lasting: "Ce qui reste",
    traps: "Pièges et dé",
    corners: "Gare aux coins",
    disarming: "Désamorcer",
    reactions: "Face cachée",
  },
  en: {
    camps: "Two sides",
    ritual: "The ritual",
    victory: "The other victories",
    points: "Action points",
    hands: "A hand each",
    walking: "Walking",
    families: "Seven families",
    sight: "Range and sight",
    raised: "Raised cells",
    damage: "Taking a hit",
    familiars: "Familiars",
    lasting: "What remains",
    traps: "Traps and the die",
    corners: "Mind the corners",
    disarming: "Disarming",
    reactions: "Face down",
  },
});

export type Topic = keyof typeof titles;

export const topics = catalogue<Record<Topic, (facts: Facts) => string>>({
  fr: {
    camps: (f) =>
      `Rubis et Myrtille choisissent chacun leur tour parmi ${f.sorcerers.length} sorciers, jusqu’à en avoir ${f.teamSize.usual} (ou de ${f.teamSize.min} à ${f.teamSize.max}, à ta guise). Qui choisit le premier laisse l’autre commencer. Chaque sorcier a son talent et son paquet.`,
    ritual: () =>
      "Place en même temps une figurine sur chaque rune et une sur le sanctuaire adverse, la case colorée de sa dernière rangée : la manche est à toi. Les familiers comptent. En dessous de trois sorciers, il n’y a qu’une rune.",
    victory: (f) =>
      `Abats tous les sorciers d’en face. Sinon, après ${f.turns} tours, le camp dont les sorciers totalisent le plus de PV gagne. Il faut ${f.roundsToWin} manches pour le match, qui en compte ${f.maxRounds} au plus ; on commence à tour de rôle.`,
    points: (f) =>
      `Ton camp reçoit ${f.pointsPerTurn}\u00a0PA par tour (${f.firstTurnPoints} s’il ouvre la manche), à répartir entre toutes tes figurines. Tu peux en garder ${f.reserve} pour le tour suivant, davantage avec le Chronomancien, sans jamais dépasser ${f.maxPoints}\u00a0PA dans un tour.`,
    hands: (f) =>
      `Chacun part avec ses ${f.startingCards} cartes à lui et en pioche une quand ton tour commence, sauf s’il en tient déjà ${f.handLimit}. La gemme d’une carte est son prix. L’adversaire ne sait rien de tes mains, pas même leur taille.`,
    walking: (f) =>
      `Pour ${f.walkCost}\u00a0PA, une figurine avance d’autant de cases que sa marche, diagonales comprises, sans traverser personne. Le trajet et son prix s’affichent avant que tu valides. Une marche qui ne t’a rien appris peut être reprise.`,
    families: () =>
      "La couleur d’une carte dit à quoi elle sert, et sa phrase ce qu’elle fait. Prends-la, puis désigne sa cible, même si c’est le lanceur : rien n’est dépensé avant. Certaines demandent deux cibles.",
    sight: () =>
      "La portée se compte en cases, une diagonale valant une case. Une figurine ou de la fumée sur la ligne cache la cible, sauf si la carte dit « même hors de vue ». Attention : certaines zones touchent aussi tes alliés.",
    raised: (f) =>
      `${inLanguage(f.glossary.raisedCell)} Elle sert aux deux camps, ne fait voir par-dessus rien, et aucun gouffre ne l’avale.`,
    damage: () =>
      "La défense se retire de chaque sort ou coup reçu. Le bouclier absorbe ensuite ce qu’il peut, et le reste entame les PV. À zéro, la figurine tombe. Un soin ne dépasse pas les PV de départ.",
    familiars: (f) =>
      `Ils n’ont pas de cartes, mais marchent, tiennent un site et, pour la plupart, frappent une fois par tour pour ${f.blowCost}\u00a0PA. Un camp en a ${f.familiarsAtOnce} au plus. Leurs PV ne comptent pas pour la victoire.`,
    lasting: () =>
      "Un sorcier qui tombe emporte sa main, sa réaction et les effets qu’il portait. Ce qu’il a mis ailleurs lui survit : terrains, pièges, cages, familiers et cases surélevées.",
    traps: (f) =>
      `L’ennemi qui met le pied sur ton piège lance un dé : s’il atteint le seuil, il s’en tire ; sinon il le subit et s’arrête. Le piège disparaît dans les deux cas. Le seuil ${f.lowestThreshold}+ est gratuit, et chaque cran jusqu’à ${f.highestThreshold}+ coûte une carte de la main. Il reste secret jusqu’au jet.`,
    corners: () =>
      "Un pas en diagonale qui rase un coin du piège le déclenche aussi. Passer tout droit à côté ne risque rien, pas plus que voler ou se téléporter par-dessus. Tes propres pièges t’ignorent.",
    disarming: (f) =>
      `D’une case voisine, un sorcier ôte un piège visible pour ${f.safeDisarmCost}\u00a0PA. Pour ${f.dieDisarmCost}\u00a0PA, il s’en remet au dé, et subit le piège s’il reste sous le seuil.`,
    reactions: () =>
      "Une réaction attend son heure, une seule par sorcier, puis part d’elle-même et sans frais. Un piège invisible, comme la Rune collante, ne se montre qu’au jet de dé. Dans les deux cas, l’adversaire voit seulement qu’une carte a été jouée.",
  },
  en: {
    camps: (f) =>
      `Rubis and Myrtille take turns choosing among ${f.sorcerers.length} sorcerers, until each has ${f.teamSize.usual} (or ${f.teamSize.min} to ${f.teamSize.max}, as you like). Whoever chooses first lets the other start. Each sorcerer has a talent and a deck.`,
    ritual: () =>
      "Have a piece on every rune and one on their sanctum, the coloured cell in their back row, all at once: the round is yours. Familiars count. With one or two sorcerers a side, there is only one rune.",
    victory: (f) =>
      `Fell every sorcerer across the board. Failing that, after ${f.turns} turns, the side whose sorcerers have more life in all wins. A match takes ${f.roundsToWin} rounds won, out of ${f.maxRounds} at most; the sides take turns to start.`,
    points: (f) =>
      `Your side gets ${f.pointsPerTurn} AP a turn (${f.firstTurnPoints} if it opens the round), to share among all your pieces. You may keep ${f.reserve} for the next turn, more with the Chronomancer, but never have over ${f.maxPoints} AP in one turn.`,
    hands: (f) =>
      `Each sorcerer sets out with ${f.startingCards} cards of its own, and draws one as your turn begins unless it already holds ${f.handLimit}. A card’s gem is its price. The other side knows nothing of your hands, not even their size.`,
    walking: (f) =>
      `For ${f.walkCost} AP, a piece goes as many cells as its walk, diagonals included, through nobody. The path and its price show before you confirm. A walk that taught you nothing can be taken back.`,
    families: () =>
      "A card’s colour says what it is for, and its phrase what it does. Take it, then choose its target, even if that is the caster: nothing is spent before then. Some ask for two targets.",
    sight: () =>
      "Range is counted in cells, and a diagonal is one cell. A piece or smoke on the line hides the target, unless the card says “even out of sight”. Take care: some areas hit your allies too.",
    raised: (f) =>
      `${inLanguage(f.glossary.raisedCell)} It serves both sides, sees over nothing, and no chasm swallows it.`,
    damage: () =>
      "Defence comes off every spell or blow. A shield then soaks up what it can, and the rest is life lost. At zero, the piece falls. Healing never passes the life it started with.",
    familiars: (f) =>
      `They have no cards, but they walk, hold sites, and most strike once a turn for ${f.blowCost} AP. A side has ${f.familiarsAtOnce} at most. Their life does not count towards victory.`,
    lasting: () =>
      "A sorcerer who falls takes along its hand, its reaction and the effects that it bore. What it put elsewhere outlives it: terrain, traps, cages, familiars and raised cells.",
    traps: (f) =>
      `A foe who sets foot on your trap rolls a die: at the threshold or over, it gets away; otherwise it suffers the trap and stops. Either way the trap is gone. A threshold of ${f.lowestThreshold}+ is free, and each step up to ${f.highestThreshold}+ costs a card from the hand. It stays secret until the roll.`,
    corners: () =>
      "A diagonal step that clips a trap’s corner sets it off too. Walking straight past is safe, and so is flying or teleporting over. Your own traps ignore you.",
    disarming: (f) =>
      `From the next cell, a sorcerer removes a visible trap for ${f.safeDisarmCost} AP. For ${f.dieDisarmCost} AP it trusts to the die, and suffers the trap if it rolls under the threshold.`,
    reactions: () =>
      "A reaction bides its time, one to a sorcerer, then fires by itself and for free. An invisible trap, such as the Sticky Rune, shows only when the die is rolled. In both cases, the other side sees only that a card was played.",
  },
});
