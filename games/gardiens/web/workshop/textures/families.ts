// The names of the textures, in the order of the strip.
import type { Text } from "web/language";

export interface Family {
  name: Text;
  members: Record<string, Text>;
}

const named = (fr: string, en: string) => ({ fr, en });

/** A style has only some of them. */
export const families: Family[] = [
  {
    name: named("Herbes", "Grasses"),
    members: {
      herbe: named("Herbe", "Grass"),
      herbeClaire: named("Herbe claire", "Sunny grass"),
      herbeSombre: named("Herbe sombre", "Lush grass"),
      herbeCote: named("Côté d’herbe", "Grass side"),
      brins: named("Brins", "Blades"),
      sousBois: named("Sous-bois", "Undergrowth"),
      ombrage: named("Ombrage", "Tree shade"),
    },
  },
  {
    name: named("Sols et eau", "Grounds and water"),
    members: {
      chemin: named("Chemin", "Road"),
      ornieres: named("Ornières", "Ruts"),
      terre: named("Terre", "Earth"),
      sable: named("Sable", "Sand"),
      berge: named("Berge", "Bank"),
      neige: named("Neige", "Snow"),
      roche: named("Roche", "Rock"),
      pierre: named("Pierre", "Stone"),
      mousse: named("Pierre moussue", "Mossy stone"),
      repaire: named("Repaire", "Lair"),
      eau: named("Eau", "Water"),
    },
  },
  {
    name: named("Bâti", "Built"),
    members: {
      paves: named("Pavés", "Paving"),
      dalles: named("Dalles", "Flagstones"),
      cour: named("Cour", "Courtyard"),
      socle: named("Socle", "Pedestal"),
      briques: named("Briques", "Bricks"),
      toit: named("Toit", "Roof"),
      chaume: named("Chaume", "Thatch"),
      torchis: named("Torchis", "Plaster"),
    },
  },
  {
    name: named("Arbres et bois", "Trees and wood"),
    members: {
      feuilles: named("Feuilles", "Leaves"),
      feuillesTendres: named("Feuilles tendres", "Fresh leaves"),
      feuillesSombres: named("Feuilles sombres", "Deep leaves"),
      feuillesDorees: named("Feuilles dorées", "Gold leaves"),
      feuillesRousses: named("Feuilles rousses", "Russet leaves"),
      feuillesFleuries: named("Feuilles fleuries", "Blossom"),
      petales: named("Pétales", "Petals"),
      aiguilles: named("Aiguilles", "Needles"),
      tronc: named("Tronc", "Bark"),
      bouleau: named("Bouleau", "Birch bark"),
      planches: named("Planches", "Planks"),
    },
  },
  {
    name: named("Objets", "Things"),
    members: {
      grain: named("Tissu", "Cloth"),
      obsidienne: named("Obsidienne", "Obsidian"),
      lanterne: named("Lanterne", "Lantern"),
      cristal: named("Cristal", "Crystal"),
      portail: named("Portail", "Rift"),
    },
  },
];

export function textureName(id: string): Text {
  return families.find(({ members }) => id in members)?.members[id] ?? `[${id}]`;
}
