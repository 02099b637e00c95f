import type { Match } from "games/gardiens/web/game/state/match";
import type { Cause, Grade, MonsterSheet, Trait } from "games/gardiens/web/module/types";
import { catalogue } from "web/language";

export const traitNames = catalogue<Record<Trait, string>>({
  fr: {
    boss: "chef",
    flies: "vole",
    fast: "rapide",
    tough: "solide",
    armoured: "carapace",
    burrows: "creuse",
    "breathes-fire": "crache le feu",
    "carries-children": "se divise",
  },
  en: {
    boss: "boss",
    flies: "flies",
    fast: "fast",
    tough: "tough",
    armoured: "shell",
    burrows: "digs",
    "breathes-fire": "breathes fire",
    "carries-children": "splits",
  },
});

const traitSentences = catalogue({
  fr: {
    boss: "C’est un chef : garde tes meilleurs gardiens pour lui.",
    flies: "Vole trop haut pour les rochers.",
    fast: "Traverse vite le cercle de tes gardiens.",
    tough: "Demande beaucoup de coups.",
    armoured: (armour: number) => `Sa carapace retire ${armour} dégâts à chaque coup.`,
    burrows: "Hors d’atteinte tant qu’il creuse.",
    "breathes-fire": "Son feu assomme les gardiens.",
    "carries-children": (count: number, name: string) => `En tombant, libère ${name} ×${count}.`,
  },
  en: {
    boss: "A boss: save your best guardians for it.",
    flies: "Flies too high for rocks.",
    fast: "Crosses your guardians’ circles quickly.",
    tough: "Takes many hits.",
    armoured: (armour) => `Its shell takes ${armour} off every hit.`,
    burrows: "Out of reach while it digs.",
    "breathes-fire": "Its fire stuns guardians.",
    "carries-children": (count, name) => `Lets out ${name} ×${count} as it falls.`,
  },
});

export function wordTrait(match: Match, { armour, children }: MonsterSheet, trait: Trait): string {
  if (trait === "armoured") return traitSentences.armoured(armour);
  if (trait !== "carries-children") return traitSentences[trait];
  return children ? traitSentences[trait](children.count, match.nameOf(children.id)) : "";
}

export const lifeGrades = catalogue<Record<Grade, string>>({
  fr: {
    "very-low": "très fragile",
    low: "fragile",
    middling: "moyen",
    high: "solide",
    "very-high": "énorme",
  },
  en: { "very-low": "very frail", low: "frail", middling: "average", high: "tough", "very-high": "huge" },
});

export const speedGrades = catalogue<Record<Grade, string>>({
  fr: {
    "very-low": "très lente",
    low: "lente",
    middling: "moyenne",
    high: "rapide",
    "very-high": "très rapide",
  },
  en: { "very-low": "very slow", low: "slow", middling: "average", high: "fast", "very-high": "very fast" },
});

/** Why a monster got in, and what to try. */
export const causeTexts = catalogue<Record<Cause, string>>({
  fr: {
    "nobody-attacks": "Aucun gardien ne tirait. Poses-en un près du chemin avant de lancer la vague.",
    "nobody-hits-flyers": "Ce monstre vole, et aucun de tes gardiens ne vise en l’air. Varie ta défense.",
    "only-small-hits": "Sa carapace a arrêté tes petits coups. Il faut frapper fort, ou la percer au rayon.",
    burrowed:
      "Ce monstre passe sous terre. Étale tes gardiens le long du chemin pour le cueillir à la sortie.",
    barely: "Il s’en est fallu de peu ! Un gardien ou une amélioration de plus devrait suffire.",
    "too-fast": "Ce monstre court trop vite. Ralentis-le, ou garde un gardien près du château.",
    "too-tough": "Ce monstre encaisse trop. Améliore les gardiens qui voient le plus de chemin.",
    outnumbered:
      "Tes gardiens étaient débordés. Dépense tout ton or sur les socles qui voient le plus de chemin, et pense à ceux qui frappent en groupe.",
  },
  en: {
    "nobody-attacks": "No guardian was shooting. Place one near the path before you start the wave.",
    "nobody-hits-flyers": "This monster flies, and none of your guardians aims upwards. Mix your defence.",
    "only-small-hits": "Its shell stopped your small hits. Hit hard, or pierce it with a beam.",
    burrowed: "This monster travels underground. Spread your guardians along the path to catch it coming up.",
    barely: "That was close! One more guardian or upgrade should do it.",
    "too-fast": "This monster runs too fast. Slow it down, or keep a guardian near the castle.",
    "too-tough": "This monster takes too many hits. Upgrade the guardians that see most of the path.",
    outnumbered:
      "Your guardians were swamped. Spend all your gold on the pedestals that see most of the path, and try guardians that hit groups.",
  },
});
