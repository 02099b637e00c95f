import { catalogue } from "web/language";

export const soundTexts = catalogue({
  fr: {
    room: "La salle des sons",
  },
  en: {
    room: "The sound room",
  },
});
