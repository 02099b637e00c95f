import { type Glossary, term } from "games/gardiens/web/workshop/frame/glossary";

const words: Glossary = {
  rampes: term(
    "Rampes",
    "Ramps",
    "Des couleurs, de la plus sombre à la plus claire.",
    "Colours, from dark to light.",
  ),
  couches: term(
    "Couches",
    "Layers",
    "Chacune se peint sur celles d’avant.",
    "Each is painted over those before it.",
  ),
  type: { ...term("Sorte", "Sort"), isSort: true },
  variantes: term("Variantes", "Variants"),
  tourner: term(
    "Tourner",
    "Turn",
    "Une tuile peut faire des quarts de tour.",
    "A tile may take quarter turns.",
  ),
  miroir: term("Miroir", "Mirror", "Une tuile peut se retourner.", "A tile may be flipped."),

  rampe: term("Rampe", "Ramp"),
  part: term(
    "Part",
    "Share",
    "La part de la surface qui est peinte.",
    "The share of the surface that is painted.",
  ),
  seuil: term(
    "Seuil",
    "Threshold",
    "Plus il est haut, moins la couche se voit.",
    "The higher, the less the layer shows.",
  ),
  force: term("Force", "Strength"),
  nombre: term("Nombre", "Count"),
  taille: term("Taille", "Size"),
  longueur: term("Longueur", "Length"),
  largeur: term("Largeur", "Width"),
  hauteur: term("Hauteur", "Height"),
  haut: term("Vers le haut", "Upward"),
  debout: term("Debout", "Upright"),
  opacite: term("Opacité", "Opacity"),
  epaisseur: term("Épaisseur", "Thickness"),
  ondulation: term("Ondulation", "Wobble"),
  flou: term("Flou", "Blur"),
  depuis: term(
    "Depuis",
    "From",
    "La distance à la forme où elle commence.",
    "How far from the shape it starts.",
  ),

  hasard: term("Couleurs au hasard", "Random colours"),
  frange: term("Frange en haut", "Top fringe"),
  taches: term("Taches", "Patches"),
  briques: term("Briques", "Bricks"),
  lames: term("Planches", "Planks"),
  rangees: term("Rangées", "Rows"),
  colonnes: term("Colonnes", "Columns"),
  biais: term("Traits en biais", "Slanted lines"),
  traits: term("Traits", "Strokes"),
  bord: term("Bord", "Border"),
  halo: term("Halo", "Glow"),
  trous: term("Trous", "Holes"),
  vagues: term("Vagues", "Waves"),
  degrade: term("Dégradé", "Gradient"),
  relief: term("Lumière d’en haut", "Light from above"),
  brins: term("Brins", "Blades"),
  cailloux: term("Cailloux", "Pebbles"),
  fissures: term("Fissures", "Cracks"),
  touffes: term("Touffes", "Tufts"),
  aplat: term("Aplat", "Flat colour"),
  ronds: term("Ronds", "Dots"),
  lisere: term("Liseré", "Line"),
  ombre: term("Ombre", "Shade"),
  dalles: term("Dalles", "Slabs"),
};

/** A recipe's author names its ramps: they show as written. */
export function glossaryWith(ramps: readonly string[]): Glossary {
  const own = ramps.map((ramp) => [ramp, { name: ramp.charAt(0).toUpperCase() + ramp.slice(1) }]);
  return { ...Object.fromEntries(own), ...words };
}
