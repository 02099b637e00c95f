// What the module's calls take and give. docs/camping/rules.md tells what it all means.
import type { SoundCalls } from "web/audio/sound_calls";
import type { Text } from "web/language";
import type { CommonCalls, Loaded, None } from "web/module/wasm_module";

/** The person is blue, and the computer red. */
export type Camper = "blue" | "red";
export type Category = "defense" | "attaque" | "bibine";
export type Special = "storm" | "headache" | "petanque";
export type Bot = "random" | "easy" | "aggressive" | "search";

export interface Card {
  title: Text;
  category: Category;
  /** A key of `OwnCards.pictures`, or else the name of a file of data/pictures, less ".svg". */
  picture: string;
  text: Text;
  value: number;
}

/** The numbers that the rules screen quotes. A turn is one move of each camper, counted from 1. */
export interface Rules {
  columns: number;
  rows: number;
  handSize: number;
  fullGlass: number;
  maxStrength: number;
  /** The storm clears this many of the enemy's strongest pitches. */
  stormPitches: number;
  /** The headache costs the enemy this many turns. */
  headacheTurns: number;
  /** The pétanque shot empties the enemy's glass, and leaves this much in one's own. */
  petanqueRefill: number;
  /** From this turn the stakes, which multiply attacks, are 2; and attacks on pitches invade. */
  highSeasonTurn: number;
  /** The stakes then rise by 1 every so many turns. */
  turnsPerStake: number;
  /** After this turn, whoever holds more pitches wins. */
  closingTurn: number;
}

export interface Content {
  cards: Card[];
  rules: Rules;
  /** Of a player's own cards. */
  limits: { pictureKilobytes: number; pictureExtensions: string[] };
}

/** A player's own cards. Show their pictures through <img> or <image> only: an SVG may hold scripts. */
export interface OwnCards {
  cards: Card[];
  /** By the `picture` of a card: which of the player's files it is, and its media type. */
  pictures: Record<string, { file: string; type: string }>;
}

export interface Setup {
  seed: number;
  /** Without it, the seed decides. */
  first?: Camper;
  /** Without red's, the seed decides. */
  specials: { blue: Special; red?: Special };
  /** The whole list to draw from; the built-in cards without it. */
  cards?: Card[];
}

/** A pitch by its number, row by row from 0; or a camper's glass; or the bin. */
export type Target = number | "own-glass" | "enemy-glass" | "bin";

export interface Move {
  /** A place in the hand, from 0. The card drawn takes the place of the card played. */
  slot: number;
  target: Target;
}

/** `wordProblem({ code: refusal, parameters: {} })` words it. */
export type Refusal =
  | "game-over"
  | "no-such-card"
  | "no-such-target"
  | "defense-needs-pitch"
  | "pitch-is-enemys"
  | "pitch-is-full"
  | "attack-needs-enemy"
  | "glass-is-empty"
  | "bibine-needs-own-glass";

export interface Pitch {
  owner: Camper | null;
  strength: number;
}

export interface Outcome {
  winner: Camper | null;
  by: "all-pitches" | "closing";
}

export interface CamperView {
  special: Special;
  glass: number;
  /** The turns that a headache will still cost. */
  turnsToSkip: number;
  pitches: number;
}

/** The game as blue sees it. */
export interface View {
  turn: number;
  toMove: Camper;
  /** 1 until the high season. */
  stakes: number;
  /** When they next rise. */
  nextStakesTurn: number;
  pitches: Pitch[];
  campers: Record<Camper, CamperView>;
  /** `card` is a place in `Table.cards`. There are no targets while red is to move. */
  hand: { card: number; targets: Target[] }[];
  outcome: Outcome | null;
}

/** All of a game that a page needs to set it out. A resumed game keeps the cards and rules it began with. */
export interface Table {
  cards: Card[];
  rules: Rules;
  view: View;
}

export type PitchCause = "settled" | "strengthened" | "weakened" | "cleared" | "invaded" | "storm";
export type GlassCause = "poured" | "drained" | "drunk" | "petanque";

/** In the order in which they happen. Values are those after the event. */
export type GameEvent =
  | { type: "played"; camper: Camper; slot: number; card: number; target: Target }
  | { type: "pitch"; pitch: number; owner: Camper | null; strength: number; cause: PitchCause }
  | { type: "glass"; camper: Camper; level: number; cause: GlassCause }
  | { type: "special"; camper: Camper; special: Special }
  /** Red's card stays secret. */
  | { type: "drew"; camper: Camper; slot: number; card: number | null }
  | { type: "skipped"; camper: Camper }
  | { type: "stakes"; stakes: number }
  | { type: "ended"; outcome: Outcome };

/** A refused move has no events, and changes nothing. */
export interface Trial {
  refusal: Refusal | null;
  events: GameEvent[];
}

/** What the camper to move knows, with the numbers of the rules and cards: only `think` reads it. */
export type Observation = string;

export interface Calls extends CommonCalls, SoundCalls {
  contentFiles: [None, string[]];
  loadContent: [None, Loaded<Content>];
  /** Of files put before: see `Camping.checkCards`. */
  checkCards: [{ file: string; pictures: string[] }, Loaded<OwnCards>];

  /** Refused only for its `cards`. The game in progress, if any, then goes on. */
  start: [Setup, Loaded<Table>];
  /** The game so far, cards and rules included, as text to keep. */
  recording: [None, string];
  resume: [{ recording: string }, Loaded<Table>];
  view: [None, View];
  /** What a move of blue's would do to pitches and glasses, or why it would be refused. */
  preview: [Move, Trial];
  /** For the camper to move. */
  play: [Move, Trial & { view: View }];
  hash: [None, string];

  observe: [None, Observation];
  /** Needs no content and no game, so a worker's bare instance answers it. Equal arguments give equal moves. */
  think: [{ bot: Bot; observation: Observation; seed: number }, Move];
}
