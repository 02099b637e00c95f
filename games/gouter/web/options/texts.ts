import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    keys: "Touches",
    pressKey: "Appuie…",
    noKey: "aucune",
    changeKey: (action: string, key: string) => `${action} : ${key}`,
    reserved: "Cette touche sert déjà aux menus ou au navigateur.",
    resetKeys: "Touches d’origine",
  },
  en: {
    keys: "Keys",
    pressKey: "Press…",
    noKey: "none",
    changeKey: (action, key) => `${action}: ${key}`,
    reserved: "The menus or the browser already use that key.",
    resetKeys: "Usual keys",
  },
});

export const actionNames = catalogue({
  fr: {
    left: "Gauche",
    right: "Droite",
    up: "Haut",
    down: "Bas",
    jump: "Sauter",
    attack: "Attaque",
    special: "Spécial",
    throw: "Bougie",
  },
  en: {
    left: "Left",
    right: "Right",
    up: "Up",
    down: "Down",
    jump: "Jump",
    attack: "Attack",
    special: "Special",
    throw: "Candle",
  },
});
