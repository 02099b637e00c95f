import { catalogue, counted, formatNumber } from "web/language";

export const hudTexts = catalogue({
  fr: {
    gold: "Or",
    wave: "Vague",
    record: "Record",
    monstersLeft: "Monstres restants",
    blessings: "Bénédictions",
    launch: "Lancer la vague",
    launchShort: "Lancer",
    space: "Espace",
    pause: "Pause",
    menu: "Menu",
    options: "Options",
    speed: (speed: number) => `Vitesse ×${speed}`,
    ambiance: (name: string) => `Ambiance : ${name}`,
    style: (name: string) => `Style : ${name}`,
    camera: (name: string) => `Caméra : ${name}`,
    game: "vue de jeu",
    cinema: "cinéma",
    doree: "heure dorée",
    aube: "aube",
    midi: "midi",
    nuit: "nuit",
    waveNumber: (wave: number) => `Vague ${wave}`,
    lastWave: "Dernière vague !",
    waveHeld: "Vague tenue !",
    arrived: (name: string) => `${name} rejoint tes gardiens !`,
    heroLevelled: (level: number) => `Ton héros passe au niveau ${level} !`,
    heroKnockedOut: "Ton héros est K.O. jusqu’à la prochaine vague.",
    nextWave: "Prochaine vague",
    new: "Nouveau !",
    stronger: (strength: number) => `renforcé ×${formatNumber(strength, 1)}`,
    idleBuild: (gold: number, name: string) =>
      `${counted(gold, "pièce dort", "pièces dorment")} : pose ${name} ?`,
    idleUpgrade: (gold: number, name: string) =>
      `${counted(gold, "pièce dort", "pièces dorment")} : améliore ${name} ?`,
    idleShort: "De l’or dort",
  },
  en: {
    gold: "Gold",
    wave: "Wave",
    record: "Record",
    monstersLeft: "Monsters left",
    blessings: "Blessings",
    launch: "Start the wave",
    launchShort: "Start",
    space: "Space",
    pause: "Pause",
    menu: "Menu",
    options: "Options",
    speed: (speed) => `Speed ×${speed}`,
    ambiance: (name) => `Light: ${name}`,
    style: (name) => `Style: ${name}`,
    camera: (name) => `Camera: ${name}`,
    game: "game view",
    cinema: "cinema",
    doree: "golden hour",
    aube: "dawn",
    midi: "noon",
    nuit: "night",
    waveNumber: (wave) => `Wave ${wave}`,
    lastWave: "Last wave!",
    waveHeld: "Wave held!",
    arrived: (name) => `${name} joins your guardians!`,
    heroLevelled: (level) => `Your hero reaches level ${level}!`,
    heroKnockedOut: "Your hero is out until the next wave.",
    nextWave: "Next wave",
    new: "New!",
    stronger: (strength) => `boosted ×${formatNumber(strength, 1)}`,
    idleBuild: (gold, name) => `${counted(gold, "coin", "coins")} to spare: place ${name}?`,
    idleUpgrade: (gold, name) => `${counted(gold, "coin", "coins")} to spare: upgrade ${name}?`,
    idleShort: "Gold to spare",
  },
});

export const holeTexts = catalogue({
  fr: {
    "nobody-attacks": "Personne ne défend le château !",
    "nobody-hits-flyers": "Aucun gardien ne touche les volants !",
    "only-small-hits": "Tes coups sont trop petits pour les carapaces.",
  },
  en: {
    "nobody-attacks": "Nobody defends the castle!",
    "nobody-hits-flyers": "No guardian can hit flyers!",
    "only-small-hits": "Your hits are too small for shells.",
  },
});

export const shortHoleTexts = catalogue({
  fr: {
    "nobody-attacks": "Sans défense",
    "nobody-hits-flyers": "Gare aux volants",
    "only-small-hits": "Coups trop petits",
  },
  en: {
    "nobody-attacks": "No defence",
    "nobody-hits-flyers": "Mind the flyers",
    "only-small-hits": "Hits too small",
  },
});

export const lessonTexts = catalogue({
  fr: {
    poser: (touch: boolean) =>
      `${touch ? "Touche" : "Clique sur"} ce socle pour y poser ton premier gardien.`,
    poserMore: (): string => "Il te reste de l’or : pose un autre gardien ici.",
    poserOpen: (touch: boolean): string =>
      touch
        ? "Touche un gardien pour le voir, puis encore pour le poser."
        : "Choisis un gardien. Il tire sur tout ce qui entre dans son cercle.",
    lancer: (touch: boolean) =>
      `Quand ta défense te plaît, lance la vague${touch ? "" : " (ou appuie sur Espace)"}.`,
    ameliorer: (touch: boolean) =>
      `Tu as de quoi améliorer ce gardien : ${touch ? "touche-le" : "clique dessus"}.`,
    ameliorerOpen: (touch: boolean) =>
      `${touch ? "Touche deux fois son portrait" : "Choisis « Améliorer »"} : plus de force, et une cape !`,
    hero: (touch: boolean) =>
      `${touch ? "Touche" : "Clique sur"} ton héros, puis le chemin : il y barrera la route aux monstres.`,
  },
  en: {
    poser: (touch) => `${touch ? "Tap" : "Click"} this pedestal to place your first guardian.`,
    poserMore: () => "You have gold left: place another guardian here.",
    poserOpen: (touch) =>
      touch
        ? "Tap a guardian to see it, then again to place it."
        : "Pick a guardian. It shoots whatever enters its circle.",
    lancer: (touch) => `When you like your defence, start the wave${touch ? "" : " (or press Space)"}.`,
    ameliorer: (touch) => `You can afford to upgrade this guardian: ${touch ? "tap" : "click"} it.`,
    ameliorerOpen: (touch) =>
      `${touch ? "Tap its portrait twice" : "Pick “Upgrade”"}: more strength, and a cape!`,
    hero: (touch) =>
      `${touch ? "Tap" : "Click"} your hero, then the path: he will bar the monsters’ way there.`,
  },
});
