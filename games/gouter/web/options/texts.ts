import { catalogue } from "web/language";

export const texts = catalogue({
  fr: {
    options: "Options",
    music: "Musique",
    effects: "Bruitages",
    mute: "Couper le son (M)",
    soundAndScreen: "Son et écran",
    fullScreen: "Plein écran",
    keys: "Touches",
    pressKey: "Appuie…",
    noKey: "aucune",
    changeKey: (action: string, key: string) => `${action} : ${key}`,
    reserved: "Cette touche sert déjà aux menus ou au navigateur.",
    resetKeys: "Touches d’origine",
  },
  en: {
    options: "Options",
    music: "Music",
    effects: "Effects",
    mute: "Mute (M)",
    soundAndScreen: "Sound and screen",
    fullScreen: "Full screen",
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
