// The values that cross between the page and its module. Ids are those of rules/names.hpp.
import type { Text } from "web/language";

export const sides = ["rubis", "myrtille"] as const;
export type Side = (typeof sides)[number];

export const styles = ["realiste", "cartoon", "peinture", "jouet", "jouet2"] as const;
export type Style = (typeof styles)[number];

export const bots = ["random", "greedy", "search"] as const;
export type Bot = (typeof bots)[number];

export type Family = "attack" | "trap" | "defence" | "hindrance" | "movement" | "reaction" | "power";
export type Terrain = "fire" | "water" | "ice" | "brambles" | "smoke" | "spores" | "chasm";
export type Site = "rune" | "rubis-sanctum" | "myrtille-sanctum";
export type Victory = "elimination" | "ritual" | "life";
export type Harm = "spell" | "fire" | "brambles" | "chasm" | "collision" | "burn" | "poison" | "sacrifice";
export type Status =
  | "shielded"
  | "armoured"
  | "empowered"
  | "hasted"
  | "regenerating"
  | "veiled"
  | "burning"
  | "poisoned"
  | "chilled"
  | "rooted"
  | "caged"
  | "stunned"
  | "weakened"
  | "muted";

/** A column from the west, then a row from the north. */
export type Cell = [x: number, y: number];
/** In CSS pixels, from the window's top left corner. */
export type Pixel = [x: number, y: number];

export interface Bounds {
  min: number;
  max: number;
  usual: number;
}

export interface CardSheet {
  id: string;
  name: Text;
  family: Family;
  cost: number;
  keyPhrase: Text;
  /** What to click, and how far. */
  target: Text;
  rule: Text;
  footnotes: Text[];
}

export interface Term {
  name: Text;
  rule: Text;
}

/** A sorcerer, a familiar or a form. */
export interface FigureSheet {
  id: string;
  name: Text;
  title: Text;
  /** How to play it. */
  advice: Text;
  life: number;
  stride: number;
  talent: Term | null;
  blow: Text | null;
  deck: { card: string; copies: number; isStarting: boolean }[];
}

export interface Glossary {
  families: Record<Family, Text>;
  /** The rules' own. */
  refusals: Record<Refusal, Text>;
  statuses: Record<Status, Term>;
  terrains: Record<Terrain, Term>;
  raisedCell: Text;
}

export interface Content {
  cards: CardSheet[];
  figures: FigureSheet[];
  /** Those that can be recruited. */
  sorcerers: string[];
  glossary: Glossary;
  teamSize: Bounds;
  boardSize: Bounds;
  turns: number;
  maxPoints: number;
  roundsToWin: number;
}

export interface Setup {
  teamSize: number;
  boardSize: number;
  isDrafted: boolean;
  seed: number;
}

export interface Piece {
  id: number;
  side: Side;
  figure: string;
  form: string | null;
  isSorcerer: boolean;
  at: Cell;
  /** 0 once fallen. */
  life: number;
  maxLife: number;
  stride: number;
  defence: number;
  /** The cards that it has played face down, and that have not been seen since. */
  secrets: number;
  /** Its card that waits for its moment, if it is the viewer's. */
  reaction: string | null;
  /** `count` is a shield's points, or else the turns left. */
  statuses: { id: Status; count: number }[];
}

export interface Draft {
  teams: Record<Side, string[]>;
  /** To play, once the draft is over. */
  first: Side;
}

export interface RoundEnd {
  winner: Side | null;
  victory: Victory;
}

export interface Camp {
  /** Those left to the active side, and the other's reserve. */
  points: number;
  /** The most that it may keep for its next turn. */
  reserve: number;
  /** Of its ritual. */
  sites: number;
  sitesHeld: number;
}

export interface Round {
  turn: number;
  active: Side;
  /** The living and the fallen sorcerers, as on screen: behind the rules while the show plays. */
  pieces: Piece[];
  camps: Record<Side, Camp>;
}

/**
 * What the page has to show or do. While the show plays, it is "watch".
 * "curtain": the device changes hands, and nothing secret is given. "think": the computer must decide.
 */
export type Phase = "draft" | "curtain" | "play" | "watch" | "think" | "round-over" | "match-over";

export type Deed = "walk" | "strike" | "disarm" | "gamble";
export type Tool = { kind: Deed } | { kind: "card"; slot: number };

/** Why something cannot be done: the id of one of the rules' refusals, or of targeting.hpp's. */
export type Refusal = string;

export interface HeldCard {
  card: string;
  refusal: Refusal | null;
  isDiscarded: boolean;
}

export type Step =
  | { kind: "none" }
  | { kind: "target"; index: number; count: number }
  | { kind: "threshold"; options: { threshold: number; discards: number; refusal: Refusal | null }[] }
  | { kind: "discard"; left: number };

/** The piece that the viewer has activated, and how far its next action is chosen. */
export interface Command {
  piece: number;
  hand: HeldCard[];
  /** A walk may cost more, by its goal. */
  deeds: { kind: Deed; cost: number; refusal: Refusal | null }[];
  tool: Tool | null;
  step: Step;
  offered: Cell[];
}

/** All that the side at the screen may know. */
export interface Table {
  setup: Setup;
  /** It plays Myrtille. Null when two people play. */
  bot: Bot | null;
  phase: Phase;
  /** Null behind the curtain. */
  viewer: Side | null;
  /** Whose turn the rules are at. */
  decider: Side;
  /** It may think while the show plays. */
  isComputerToDecide: boolean;
  moves: number;
  /** 0 during the draft. */
  roundNumber: number;
  ends: RoundEnd[];
  winner: Side | null;
  draft: Draft | null;
  round: Round | null;
  command: Command | null;
  canTakeBack: boolean;
  logLength: number;
}

export interface Click {
  /** "aim": another step will follow. */
  action: Deed | "activate" | "aim" | "cast";
  cost: number | null;
  refusal: Refusal | null;
  /** The foe's visible traps that it would roll against. */
  trapsMet: number;
  /** If no trap springs and no secret fires; likewise `wins`. */
  lives: { piece: number; change: number; falls: boolean }[];
  wins: boolean;
}

/** What is on a cell, and what a click on it would do. */
export interface Reading {
  cell: Cell;
  /** "C4" */
  coordinate: string;
  piece: Piece | null;
  terrain: { id: Terrain; turnsLeft: number } | null;
  isRaised: boolean;
  site: Site | null;
  /** A `threshold` is null for the opponent's trap. */
  traps: { card: string; owner: Side; threshold: number | null; isHidden: boolean }[];
  omens: { card: string; owner: Side }[];
  click: Click | null;
}

export interface Actor {
  piece: number;
  figure: string;
  side: Side;
}

/** An event as the viewer saw it. A null `card` is a secret. */
export type Entry =
  | { kind: "turn"; side: Side; turn: number }
  | { kind: "discarded"; actor: Actor; card: string }
  | { kind: "points"; side: Side; change: number }
  | { kind: "moved"; actor: Actor; gait: "step" | "slide" | "pushed" | "flight" | "teleport"; to: string }
  | {
      kind: "cast";
      side: Side;
      actor: Actor | null;
      card: string | null;
      occasion: "played" | "reaction" | "trap" | "omen";
      at: string | null;
    }
  | { kind: "struck"; actor: Actor; at: string }
  | { kind: "hurt"; actor: Actor; lifeLost: number; blocked: number; harm: Harm }
  | { kind: "healed"; actor: Actor; lifeGained: number }
  | { kind: "status"; actor: Actor; status: Status; count: number }
  | { kind: "transformed"; actor: Actor; form: string | null }
  | { kind: "summoned"; actor: Actor; at: string }
  | { kind: "fell"; actor: Actor }
  | { kind: "talent"; actor: Actor }
  | { kind: "disarm"; actor: Actor; at: string }
  | { kind: "die"; side: Side; card: string; value: number; threshold: number; isEnough: boolean }
  | ({ kind: "ended" } & RoundEnd);

export interface Cue {
  moment: "card-flies" | "start" | "flight" | "impact" | "shown";
  /** Null for an event that the log leaves out. */
  entry: Entry | null;
  /** Over its cell. */
  pixel: Pixel;
  /** Until the event's next moment. */
  seconds: number;
  /** Empty when it is silent. */
  sound: string;
  pan: number;
}

/** What the computer is asked, beside the bytes of its side's observation. */
export interface Question {
  bot: Bot;
  content: string;
  seed: number;
}

/** What changes at every frame. */
export interface Glance {
  /** It changes with the table. */
  revision: number;
  cueCount: number;
  /** Of the cell that is pointed at. */
  pointed: Pixel | null;
  /** Over each piece's head. */
  heads: Map<number, Pixel>;
  /** The width of a cell at the board's centre, in CSS pixels. */
  cellSize: number;
}

/** Each from 0 to 1, but the heading, which is in turns. */
export interface Weather {
  heading: number;
  wind: number;
  gusts: number;
  rain: number;
  fog: number;
}

export interface Look {
  style: Style;
  weather: Weather;
  isEconomy: boolean;
  isMotionReduced: boolean;
  /** Of the show: 1 is as it was staged. */
  speed: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Screen extends Size {
  /** The canvas's pixels to one CSS pixel. */
  density: number;
  /** How many CSS pixels the interface covers. */
  insets: { left: number; top: number; right: number; bottom: number };
}
