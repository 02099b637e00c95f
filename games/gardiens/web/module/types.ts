// The values that cross the page boundary. The C++ files beside this one write them, and
// tests/browser/contract.spec.ts holds both sides to the same shapes.

import type { Report as Problems } from "web/problems";

export interface Text {
  fr: string;
  en: string;
}

export interface Report extends Problems {
  ok: boolean;
}

export type { Loaded } from "web/module/wasm_module";

/** In cells on the ground, in device pixels on the screen; x goes right and y down. */
export interface Point {
  x: number;
  y: number;
}

export const eras = ["pixel", "cartoon", "voxel"] as const;
export type Era = (typeof eras)[number];
/** In the order of the day. */
export const ambiances = ["aube", "midi", "doree", "nuit"] as const;
export type Ambiance = (typeof ambiances)[number];
export type Difficulty = "didacticiel" | "facile" | "normal";
export type Lesson = "poser" | "lancer" | "ameliorer";

export interface Profile {
  /** A guardian has one a level; the others have one. */
  names: Text[];
  role: Text;
  description: Text;
  tip: Text;
}

export const heroId = "heros";

export interface Content {
  /** Guardians, monsters and the hero, by id. */
  characters: Record<string, Profile>;
  /** Their ids, in the order of the data. */
  guardians: string[];
  monsters: string[];
  blessings: Record<string, Profile>;
}

export type Standing = "locked" | "open" | "won";

export interface World {
  era: Era;
  name: Text;
  period: Text;
  parade: string[];
  levels: { id: string; standing: Standing }[];
}

export interface Campaign {
  worlds: World[];
  arenas: string[];
  extras: string[];
  /** From a studio. */
  ownLevels: string[];
}

export interface CampaignPlace {
  /** Both from 1. */
  world: number;
  level: number;
  endsWorld: boolean;
  next: string | null;
}

export interface Level {
  id: string;
  /** Tells two files apart, whatever their ids. */
  fingerprint: number;
  name: Text;
  description: Text;
  era: Era;
  ambiance: Ambiance;
  difficulty: Difficulty;
  width: number;
  height: number;
  path: Point[];
  pedestals: Point[];
  /** Asleep until a blessing wakes them. */
  bonusPedestals: Point[];
  ponds: { at: Point; radius: number }[];
  castle: Point;
  /** Null in an arena, whose waves never end. */
  waves: number | null;
  /** The guardians it offers, each with the first wave it can be bought for. */
  guardians: { id: string; wave: number }[];
  /** The monsters of its written waves, in order of entry. */
  monsters: string[];
  hasHero: boolean;
  lessons: Lesson[];
  introduced: string[];
  /** The seed that all play an arena with, so that scores compare. */
  rankedSeed: number | null;
  /** Where the campaign puts a level of this id. */
  place: CampaignPlace | null;
}

/** As in a recording. Pedestals are ids; aim points are in cells. */
export type Decision =
  | ["construire", number, string]
  | ["ameliorer" | "vendre" | "annuler", number]
  | ["lancerVague" | "lancerGrandFroid" | "ondeDeChoc"]
  | ["lancerMeteore" | "envoyerHeros" | "sauterHeros", number, number]
  | ["choisirBenediction", string];

export type RefusalCode =
  | "game-over"
  | "no-such-pedestal"
  | "pedestal-taken"
  | "pedestal-empty"
  | "not-offered"
  | "not-arrived-yet"
  | "not-enough-gold"
  | "top-level"
  | "nothing-to-take-back"
  | "wave-under-way"
  | "blessing-awaited"
  | "only-during-waves"
  | "no-meteor-left"
  | "recharging"
  | "hero-knocked-out"
  | "hero-in-the-air"
  | "hero-level-too-low";

export interface Refusal {
  code: RefusalCode;
  /** The gold missing, the wave of arrival, the seconds to wait or the hero's level needed; else 0. */
  amount: number;
}

export type StatName =
  | "damage"
  | "damagePerSecond"
  | "reloadSeconds"
  | "range"
  | "slowPercent"
  | "slowSeconds"
  | "blastRadius"
  | "victims"
  | "push"
  | "heatFactor"
  | "harvest";

/** A guardian at one level, blessings included. */
export interface GuardianSheet {
  id: string;
  level: number;
  price: number;
  /** Only those it has, the most telling first. */
  stats: { name: StatName; value: number }[];
  missesFlyers: boolean;
}

/** A guardian to build, or the next level of one. */
export interface Offer extends GuardianSheet {
  refusal: Refusal | null;
}

export interface Pedestal {
  id: number;
  at: Point;
  /** 0 for the one that sees most path. */
  rank: number;
  guardian: GuardianSheet | null;
  /** Every guardian of the level while it is free; then the upgrade, if one is left. */
  offers: Offer[];
  resale: number | null;
  /** What taking back the last purchase here would return. */
  takeBack: number | null;
}

export type Trait =
  "boss" | "flies" | "fast" | "tough" | "armoured" | "burrows" | "breathes-fire" | "carries-children";
export type Grade = "very-low" | "low" | "middling" | "high" | "very-high";

export interface MonsterSheet {
  id: string;
  life: number;
  lifeGrade: Grade;
  speedGrade: Grade;
  bounty: number;
  armour: number;
  traits: Trait[];
  children: { id: string; count: number } | null;
}

export type Hole = "nobody-attacks" | "nobody-hits-flyers" | "only-small-hits";

export interface Forecast {
  monsters: { monster: MonsterSheet; count: number; strength: number }[];
  holes: Hole[];
  /** One thing that the gold left idle would buy. */
  idleGold: { guardian: string; isUpgrade: boolean } | null;
}

export interface Power {
  refusal: Refusal | null;
  /** From 0, just used, to 1, ready. */
  charge: number;
  /** The level that the hero has yet to reach for it. */
  lockedUntil: number | null;
}

export interface Hero {
  at: Point;
  level: number;
  /** Both from 0 to 1; experience is towards the next level. */
  life: number;
  experience: number;
  walk: Power;
  shockwave: Power;
  leap: Power;
}

export type Phase = "preparing" | "fighting" | "won" | "lost";

/** What the page shows all the time. Cheap enough to ask for at every frame. */
export interface Status {
  /** Changes whenever `pedestals` or `forecast` may have. */
  revision: number;
  phase: Phase;
  /** Being prepared or fought, from 1; the last one once the game is over. */
  wave: number;
  wavesHeld: number;
  gold: number;
  kills: number;
  /** On the path or yet to enter. */
  monstersLeft: number;
  /** The pedestal of the latest purchase that can be taken back. */
  lastPurchase: number | null;
  launch: Refusal | null;
  /** The leading monster of each kind that is on the map and above ground. */
  sighted: { id: string; at: Point }[];
  powers: { meteor: Power; meteorsLeft: number; meteorsPerWave: number; frost: Power } | null;
  hero: Hero | null;
  /** In the order taken. */
  blessings: string[];
  /** One must be chosen before the next wave. */
  blessingsOffered: string[];
}

/** What has happened that the page has words for. */
export type News =
  | { type: "gold"; amount: number; at: Point; over: "monster" | "guardian" }
  | { type: "wave-launched"; wave: number }
  | { type: "wave-held"; wave: number; bonus: number }
  | { type: "guardian-arrived"; id: string }
  | { type: "hero-levelled"; level: number; learned: "stone-skin" | "shockwave" | "leap" | null }
  | { type: "hero-knocked-out" };

/** As `recre gardiens simulate --json` prints it. */
export interface Outcome {
  won: boolean;
  waves: number;
  kills: number;
  gold: number;
  steps: number;
  hash: string;
}

export type Cause = Hole | "burrowed" | "barely" | "too-fast" | "too-tough" | "outnumbered";

/** The monster that got in, and the likeliest reason why. */
export interface Defeat {
  monster: string;
  life: number;
  fullLife: number;
  cause: Cause;
}

/** In device pixels. Insets are the room along each edge that the play area must avoid. */
export interface Camera {
  width: number;
  height: number;
  insets: { top: number; right: number; bottom: number; left: number };
  viewpoint: Viewpoint;
}

/** Only the voxel style has a cinema camera. */
export type Viewpoint = "game" | "cinema";
/** Pixel art is the same in both. */
export type Quality = "full" | "economy";

/** What a frame asked of the GPU. A screen pass is a draw that goes over a whole picture. */
export interface FrameStats {
  drawCalls: number;
  triangles: number;
  screenPasses: number;
}

export type Aiming = "meteor" | "walk" | "leap";

/** What the player is pointing at or about to do. */
export interface Overlay {
  hovered: number | null;
  selected: number | null;
  /** What `selected` would become: a ghost, and its range. */
  preview: { id: string; level: number } | null;
  heroSelected: boolean;
  target: { aiming: Aiming; at: Point } | null;
}

/** What is under a pixel. */
export interface Picked {
  ground: Point;
  pedestal: number | null;
  hero: boolean;
}

/** RGBA, row by row: `new ImageData(pixels, width, height)` takes it. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

export interface PictureRequest {
  era: Era;
  /** In pixels. Pixel art ignores it: it comes at its own size, to be enlarged by a whole factor. */
  side: number;
}

export interface EmblemRequest extends PictureRequest {
  /** "meteore", "froid", "onde", "bond" or a blessing. */
  name: string;
}

export interface PortraitRequest extends PictureRequest {
  /** A guardian or monster id, or "heros". */
  character: string;
  level: number;
}
