import { catalogue } from "web/language";

export const powerNames = catalogue({
  fr: {
    meteor: "Météore",
    frost: "Grand froid",
    walk: "Héros",
    shockwave: "Onde de choc",
    leap: "Bond",
    "stone-skin": "Peau de pierre",
  },
  en: {
    meteor: "Meteor",
    frost: "Deep Freeze",
    walk: "Hero",
    shockwave: "Shockwave",
    leap: "Leap",
    "stone-skin": "Stone Skin",
  },
});

export const shortPowerNames = catalogue({
  fr: { meteor: "Météore", frost: "Froid", walk: "Héros", shockwave: "Onde", leap: "Bond" },
  en: { meteor: "Meteor", frost: "Freeze", walk: "Hero", shockwave: "Shock", leap: "Leap" },
});

export const powerEffects = catalogue({
  fr: {
    meteor: "Il arrache une bonne part de leur vie aux monstres touchés, et plus encore s’ils sont gelés.",
    frost: "Tous les monstres gèlent sur place, et les coups leur font plus mal.",
    walk: "À l’arrêt, il frappe les monstres et leur barre la route.",
    shockwave: "Le héros assomme et blesse les monstres qui l’entourent.",
    leap: "Le héros saute où tu veux, et assomme les monstres en retombant.",
    "stone-skin": "Il encaisse mieux les coups et guérit plus vite.",
  },
  en: {
    meteor: "It tears a good share of life from the monsters it hits, and more if they are frozen.",
    frost: "Every monster freezes on the spot, and hits hurt it more.",
    walk: "While he stands, he strikes monsters and bars their way.",
    shockwave: "The hero stuns and hurts the monsters round him.",
    leap: "The hero jumps where you like, and stuns monsters as he lands.",
    "stone-skin": "He takes less from blows and heals faster.",
  },
});

const press = (touch: boolean) => ({ fr: touch ? "Touche" : "Clique sur", en: touch ? "Tap" : "Click" });

export const aimTexts = catalogue({
  fr: {
    meteor: (touch: boolean) => `${press(touch).fr} le chemin, un peu devant les monstres.`,
    walk: (touch: boolean) => `${press(touch).fr} l’endroit où le héros doit aller.`,
    leap: (touch: boolean) => `${press(touch).fr} l’endroit où le héros doit retomber.`,
  },
  en: {
    meteor: (touch) => `${press(touch).en} the path, a little ahead of the monsters.`,
    walk: (touch) => `${press(touch).en} where the hero should go.`,
    leap: (touch) => `${press(touch).en} where the hero should land.`,
  },
});

export const heroTexts = catalogue({
  fr: { level: (level: number) => `niv. ${level}`, life: "Vie", experience: "Expérience", out: "K.O." },
  en: { level: (level) => `lv. ${level}`, life: "Life", experience: "Experience", out: "K.O." },
});
