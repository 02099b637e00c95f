import { catalogue } from "web/language";
import { mostMegabytes } from "web/saves/archive";

export const texts = catalogue({
  fr: {
    title: "Importer une sauvegarde",
    added: "Vient s’ajouter à ce que tu as :",
    clashing: "Existe des deux côtés, en deux versions :",
    leftOut: "Reste de côté :",
    line: (owner: string, names: string) => `${owner} : ${names}`,
    nothingNew: "Ce fichier n’apporte rien de nouveau à ce navigateur.",
    import: "Importer",
    preferFile: "Préférer le fichier",
    preferBrowser: "Préférer ce navigateur",
    done: "C’est importé.",
    unchanged: "Rien n’a changé.",
    full: "Il n’y a pas assez de place dans ce navigateur.",
    refused: "Ce navigateur refuse d’enregistrer. Autorise les données de ce site, puis réessaie.",
  },
  en: {
    title: "Import saved data",
    added: "Joins what you have:",
    clashing: "Is on both sides, in two versions:",
    leftOut: "Is left out:",
    line: (owner, names) => `${owner}: ${names}`,
    nothingNew: "This file brings nothing new to this browser.",
    import: "Import",
    preferFile: "Prefer the file",
    preferBrowser: "Prefer this browser",
    done: "It is imported.",
    unchanged: "Nothing has changed.",
    full: "There is not enough room in this browser.",
    refused: "This browser refuses to save. Allow this site’s data, then try again.",
  },
});

/** Each follows the file's name. */
export const fileTroubles = catalogue({
  fr: {
    tooLarge: `dépasse ${mostMegabytes} Mo : ce n’est pas une sauvegarde.`,
    unreadable: "ne peut pas être lu.",
    damaged: "est abîmé, ou a été coupé. Exporte-le à nouveau.",
    foreign: "n’est pas une sauvegarde de Récré. Choisis un fichier fait par « Exporter ».",
    newer: "vient d’une version plus récente de Récré. Mets celle-ci à jour.",
  },
  en: {
    tooLarge: `is over ${mostMegabytes} MB, so it is not saved data.`,
    unreadable: "cannot be read.",
    damaged: "is damaged, or was cut short. Export it again.",
    foreign: "is not Récré’s saved data. Choose a file made by “Export”.",
    newer: "comes from a newer version of Récré. Update this one.",
  },
});

export const causes = catalogue({
  fr: { unknown: "inconnu de cette version", newer: "trop récent pour cette version", damaged: "abîmé" },
  en: { unknown: "unknown to this version", newer: "too new for this version", damaged: "damaged" },
});
