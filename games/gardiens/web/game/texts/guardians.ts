import type { StatName } from "games/gardiens/web/module/types";
import { catalogue, formatNumber, language } from "web/language";

export const menuTexts = catalogue({
  fr: {
    freePedestal: (number: number) => `Socle ${number} : libre`,
    takenPedestal: (number: number, name: string) => `Socle ${number} : ${name}`,
    chooseGuardian: "Choisis un gardien",
    level: (level: number) => `Niveau ${level}`,
    build: "Poser",
    upgrade: "Améliorer",
    sell: "Revendre",
    takeBack: "Annuler l’achat",
    sellHelp: "Libère le socle, contre une partie de ton or.",
    takeBackHelp: "Tout est remboursé, tant que la vague n’est pas lancée.",
    topLevel: "Niveau maximal",
    missesFlyers: "Ne touche pas les volants",
    tapAgain: "Touche encore pour confirmer",
    becomes: "devient",
    deleteKey: "Suppr",
  },
  en: {
    freePedestal: (number) => `Pedestal ${number}: free`,
    takenPedestal: (number, name) => `Pedestal ${number}: ${name}`,
    chooseGuardian: "Pick a guardian",
    level: (level) => `Level ${level}`,
    build: "Place",
    upgrade: "Upgrade",
    sell: "Sell",
    takeBack: "Take back",
    sellHelp: "Frees the pedestal, for part of your gold.",
    takeBackHelp: "A full refund, until the wave starts.",
    topLevel: "Top level",
    missesFlyers: "Cannot hit flyers",
    tapAgain: "Tap again to confirm",
    becomes: "becomes",
    deleteKey: "Del",
  },
});

export const statNames = catalogue<Record<StatName, string>>({
  fr: {
    damage: "Dégâts",
    damagePerSecond: "Dégâts / s",
    reloadSeconds: "Cadence",
    range: "Portée",
    slowPercent: "Ralentit de",
    slowSeconds: "Durée du gel",
    blastRadius: "Explosion",
    victims: "Monstres touchés",
    push: "Recul",
    heatFactor: "À chaud",
    harvest: "Or par vague",
  },
  en: {
    damage: "Damage",
    damagePerSecond: "Damage / s",
    reloadSeconds: "Reload",
    range: "Range",
    slowPercent: "Slows by",
    slowSeconds: "Chill lasts",
    blastRadius: "Blast",
    victims: "Monsters hit",
    push: "Push",
    heatFactor: "When hot",
    harvest: "Gold a wave",
  },
});

export function wordStat(name: StatName, value: number): string {
  const number = formatNumber(value, name === "reloadSeconds" || name === "blastRadius" ? 2 : 1);
  if (name === "reloadSeconds" || name === "slowSeconds") return `${number}\u00a0s`;
  if (name === "slowPercent") return language.value === "fr" ? `${number}\u00a0%` : `${number}%`;
  return name === "heatFactor" ? `×${number}` : number;
}
