// Small levels whose figures the tests can rely on, however the built-in ones are tuned.

/** Pedestals 0, 1 and 2 line the path from left to right; 3 is below 1. */
export const meadow = {
  id: "test",
  nom: "Le pré",
  description: "Un chemin tout droit.",
  style: "pixel",
  largeur: 24,
  hauteur: 14,
  or: 150,
  chemin: [
    { x: -1.5, y: 7.5 },
    { x: 20.5, y: 7.5 },
  ],
  socles: [
    { x: 5.5, y: 5.5 },
    { x: 10.5, y: 6.25 },
    { x: 15.5, y: 5.5 },
    { x: 10.5, y: 9.5 },
  ],
  chateau: { x: 21.9, y: 7.5 },
  gardiens: { braise: 1, givrine: 1, grondin: 1, prisme: 4 },
  vagues: [
    [{ type: "gluant", nombre: 3, ecart: 4, delai: 0 }],
    [{ type: "voltigeur", nombre: 2, ecart: 4, delai: 0 }],
    [{ type: "gluant", nombre: 1, ecart: 1, delai: 0 }],
    [{ type: "gluant", nombre: 1, ecart: 1, delai: 0 }],
  ],
};
