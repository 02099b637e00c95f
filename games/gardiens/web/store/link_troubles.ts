// Why a level's link did not open, in words.
import { catalogue } from "web/language";

export const linkTroubles = catalogue({
  fr: {
    damaged: "Ce lien est abîmé, ou il a été coupé. Demande-le à nouveau, en entier.",
    oversized: "Ce lien contient bien plus qu’un niveau : il n’a pas été ouvert.",
    newer: "Ce lien vient d’une version plus récente du jeu. Mets celle-ci à jour.",
  },
  en: {
    damaged: "This link is damaged, or was cut short. Ask for it again, whole.",
    oversized: "This link holds far more than a level, so it was not opened.",
    newer: "This link comes from a newer version of the game. Update this one.",
  },
});
