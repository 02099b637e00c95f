// The names of the numbers. Their help is the manual's.
import fields from "games/gardiens/data/fields.json";
import type { Content } from "games/gardiens/web/module/types";
import type { Glossary, Term } from "games/gardiens/web/workshop/frame/glossary";

/** By pattern, or by last key. */
const names: Record<string, [french: string, english: string]> = {
  or: ["Or de départ", "Starting gold"],
  gardiens: ["Vague d’arrivée des gardiens", "Wave that each guardian arrives for"],
  "vagues[]": ["Vague", "Wave"],
  nombre: ["Nombre", "Count"],
  ecart: ["Écart", "Spacing"],
  delai: ["Délai", "Delay"],
  force: ["Force", "Strength"],
  projectile: ["Projectile", "Projectile"],
  vitesse: ["Vitesse", "Speed"],
  cout: ["Prix", "Price"],
  degats: ["Dégâts", "Damage"],
  cadence: ["Cadence", "Reload"],
  portee: ["Portée", "Range"],
  zone: ["Zone", "Area"],
  monstresMax: ["Monstres au plus", "Most monsters"],
  recolte: ["Récolte", "Harvest"],
  ralentissement: ["Ralentissement", "Slowing"],
  facteur: ["Vitesse restante", "Speed left"],
  duree: ["Durée", "Duration"],
  rebonds: ["Rebonds", "Chain"],
  saut: ["Saut", "Jump"],
  attenuation: ["Dégâts gardés", "Damage kept"],
  souffle: ["Souffle", "Gust"],
  recul: ["Recul", "Push"],
  "gardiens.<id>.niveaux[].rayon": ["Rayon", "Beam"],
  montee: ["Chauffe", "Heating"],
  "gardiens.<id>.niveaux[].rayon.max": ["À pleine chauffe", "At full heat"],
  pv: ["Vie", "Life"],
  prime: ["Prime", "Bounty"],
  coup: ["Coup", "Blow"],
  vent: ["Prise au vent", "Wind taken"],
  gel: ["Prise au gel", "Frost taken"],
  armure: ["Armure", "Armour"],
  enfants: ["Enfants", "Children"],
  creuse: ["Creuse", "Burrowing"],
  dessus: ["En surface", "Above ground"],
  dessous: ["Sous terre", "Underground"],
  "monstres.<id>.feu": ["Feu", "Fire"],
  toutesLes: ["Toutes les", "Every"],
  economie: ["Économie", "Economy"],
  revente: ["Revente, en %", "Resale, in %"],
  bonusVague: ["Bonus de vague", "Wave bonus"],
  bonusParVague: ["Hausse du bonus", "Bonus growth"],
  combat: ["Combat", "Combat"],
  decalage: ["Décalage", "Lane offset"],
  premierTir: ["Premier tir", "First shot"],
  volMin: ["Vol le plus court", "Shortest lob"],
  degatsMin: ["Dégâts au moins", "Least damage"],
  vitesseRecul: ["Vitesse du recul", "Push speed"],
  resistance: ["Résistance", "Bracing"],
  reculsMax: ["Reculs au plus", "Most pushes"],
  ecartEnfants: ["Écart des enfants", "Children’s spacing"],
  nouvelEssaiFeu: ["Nouvel essai du feu", "Fire retry"],
  meteore: ["Météore", "Meteor"],
  parVague: ["Par vague", "Per wave"],
  chute: ["Chute", "Fall"],
  rayon: ["Rayon", "Radius"],
  part: ["Part", "Share"],
  partGele: ["Part, si gelé", "Share, if frozen"],
  grandFroid: ["Grand froid", "Deep Freeze"],
  recharge: ["Recharge", "Recharge"],
  fragile: ["Fragilité", "Frailty"],
  barrage: ["Barrage", "Blocking"],
  soin: ["Soin", "Healing"],
  partage: ["Partage", "Sharing"],
  depart: ["Départ", "Start"],
  pause: ["Pause", "Pause"],
  niveaux: ["Niveaux", "Levels"],
  "heros.niveaux[]": ["Niveau", "Level"],
  niveau: ["Niveau", "Level"],
  vie: ["Vie", "Life"],
  experience: ["Expérience", "Experience"],
  peauDePierre: ["Peau de pierre", "Stone skin"],
  coups: ["Coups reçus", "Blows taken"],
  ondeDeChoc: ["Onde de choc", "Shockwave"],
  frappes: ["Frappes", "Strikes"],
  bond: ["Bond", "Leap"],
  graine: ["Graine", "Seed"],
  croissance: ["Croissance", "Growth"],
  resserrement: ["Resserrement", "Tightening"],
  ecartMin: ["Écart au moins", "Least spacing"],
  benedictionToutesLes: ["Vagues par bénédiction", "Waves per blessing"],
  benedictionsProposees: ["Bénédictions proposées", "Blessings offered"],
  themes: ["Thèmes", "Themes"],
  "survie.themes[]": ["Thème", "Theme"],
  benedictions: ["Bénédictions", "Blessings"],
  max: ["Prises au plus", "Most taken"],
  jusquA: ["Jusqu’à la vague", "Until wave"],
  facteurGel: ["Force du gel", "Frost strength"],
  dureeGel: ["Durée du gel", "Frost duration"],
  meteores: ["Météores", "Meteors"],
  rayonMeteore: ["Rayon du Météore", "Meteor radius"],
  dureeFroid: ["Durée du froid", "Freeze duration"],
  rechargeFroid: ["Recharge du froid", "Freeze recharge"],
  "benedictions.<id>.or": ["Or", "Gold"],
  socles: ["Socles", "Pedestals"],
};

export function glossaryOf({ characters, blessings }: Content): Glossary {
  const terms: Record<string, Term> = {};
  for (const [
    id,
    {
      names: [name = id],
    },
  ] of Object.entries({ ...characters, ...blessings }))
    terms[id] = { name };
  for (const [key, [fr, en]] of Object.entries(names)) terms[key] = { name: { fr, en } };
  for (const [row, help] of Object.entries(fields)) {
    const pattern = row.slice(row.indexOf(":") + 1);
    const term = terms[pattern] ?? terms[pattern.slice(pattern.lastIndexOf(".") + 1)];
    if (term) terms[pattern] = { ...term, help };
  }
  // A group goes by the name of its monster.
  for (const group of ["vagues[][]", "survie.themes[][]"])
    terms[`${group}.type`] = { name: "", isSort: true };
  return terms;
}
