import type { Refusal, RefusalCode } from "games/gardiens/web/module/types";
import { catalogue, counted } from "web/language";

const texts = catalogue<Record<RefusalCode, string | ((amount: number) => string)>>({
  fr: {
    "game-over": "La partie est finie",
    "no-such-pedestal": "Il n’y a pas de socle ici",
    "pedestal-taken": "Ce socle est déjà pris",
    "pedestal-empty": "Ce socle est vide",
    "not-offered": "Pas dans ce niveau",
    "not-arrived-yet": (wave) => `Arrive à la vague ${wave}`,
    "not-enough-gold": (missing) => `Il manque ${counted(missing, "pièce", "pièces")}`,
    "top-level": "Niveau maximal",
    "nothing-to-take-back": "Rien à annuler",
    "wave-under-way": "La vague est déjà lancée",
    "blessing-awaited": "Choisis d’abord une bénédiction",
    "only-during-waves": "Seulement pendant une vague",
    "no-meteor-left": "Plus de Météore pour cette vague",
    recharging: (seconds) => `Encore ${seconds}\u00a0s de recharge`,
    "hero-knocked-out": "Le héros est K.O.",
    "hero-in-the-air": "Le héros est en plein saut",
    "hero-level-too-low": (level) => `Se gagne au niveau ${level}`,
  },
  en: {
    "game-over": "The game is over",
    "no-such-pedestal": "There is no pedestal here",
    "pedestal-taken": "This pedestal is taken",
    "pedestal-empty": "This pedestal is empty",
    "not-offered": "Not in this level",
    "not-arrived-yet": (wave) => `Arrives at wave ${wave}`,
    "not-enough-gold": (missing) => `${counted(missing, "coin", "coins")} short`,
    "top-level": "Top level",
    "nothing-to-take-back": "Nothing to take back",
    "wave-under-way": "The wave has already started",
    "blessing-awaited": "Choose a blessing first",
    "only-during-waves": "Only during a wave",
    "no-meteor-left": "No Meteor left for this wave",
    recharging: (seconds) => `Ready in ${seconds}\u00a0s`,
    "hero-knocked-out": "The hero is knocked out",
    "hero-in-the-air": "The hero is in mid-air",
    "hero-level-too-low": (level) => `Earned at level ${level}`,
  },
});

export function wordRefusal({ code, amount }: Refusal): string {
  const phrase = texts[code];
  return typeof phrase === "string" ? phrase : phrase(amount);
}
