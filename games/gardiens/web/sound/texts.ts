import { catalogue } from "web/language";

export const soundTexts = catalogue({
  fr: {
    sound: "Le son",
    music: "Musique",
    effects: "Bruitages",
    percent: (value: number) => `${value} %`,
    mute: "Couper le son",
    everything: "Tout le son",
    room: "La salle des sons",
  },
  en: {
    sound: "Sound",
    music: "Music",
    effects: "Effects",
    percent: (value: number) => `${value}%`,
    mute: "Mute",
    everything: "All sound",
    room: "The sound room",
  },
});
