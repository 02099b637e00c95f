// The values that cross between the page and the module.
import type { Language, Text } from "web/language";

export interface Size {
  width: number;
  height: number;
}

export interface CharacterSheet {
  id: string;
  name: Text;
  attack: Text;
  special: Text;
  flaw: Text;
}

export interface Content {
  characters: CharacterSheet[];
  /** Red, green and blue, from 0 to 255. */
  seatColors: number[][];
  /** In characters. */
  limits: { nicknameLength: number; roomNameLength: number };
}

export type Mood = "calm" | "proud" | "sorry";
export type IconId = "cherry" | "candle" | "smarties" | "whisk" | "spoon" | "crown";
export type TrophyId = "glouton" | "kamikaze" | "promoteur" | "pas-sa-faute" | "artificier" | "cueilleur";

export type Drawing =
  | { kind: "portrait"; id: string; mood: Mood; seat: number | null }
  | { kind: "icon"; id: IconId }
  | { kind: "trophy"; id: TrophyId }
  | { kind: "badge"; seat: number };

export const actions = ["left", "right", "up", "down", "jump", "attack", "special", "throw"] as const;
export type Action = (typeof actions)[number];

export interface Greeting {
  room: string;
  /** The same one gets its seats back. */
  token: string;
  name: string;
  character: string;
  /** Empty for all but the room's maker. */
  ownerKey: string;
}

export type Phase = "warm-up" | "countdown" | "round" | "pause" | "trophies";
export const rotations = ["all", "some", "random"] as const;
export type Rotation = (typeof rotations)[number];
export const botLevels = ["gentle", "tough"] as const;
export type BotLevel = (typeof botLevels)[number];

export interface Settings {
  rounds: number;
  roundSeconds: number;
  pauseSeconds: number;
  /** Bots fill the seats up to this many. */
  players: number;
  rotation: Rotation;
  maps: string[];
  botLevel: BotLevel;
}

/** Both ends are allowed. */
export interface Bounds {
  min: number;
  max: number;
}

export interface Member {
  id: number;
  /** Empty for a bot. */
  name: string;
  /** Null for someone who watches. */
  seat: number | null;
  character: string;
  /** Added by the page: the character whose name a bot goes by, which a disguise does not change. */
  namesake?: string;
  isBot: boolean;
  isReady: boolean;
  isAway: boolean;
  isOwner: boolean;
  score: number;
  roundScore: number;
}

export interface CatchUp {
  chooser: number | null;
  leader: number | null;
  /** Empty until chosen. */
  map: string;
  hasImposed: boolean;
  imposed: string;
}

export interface MapCard {
  id: string;
  name: Text;
  isInRotation: boolean;
}

export interface Award {
  trophy: TrophyId;
  seats: number[];
  figure: number;
}

export interface Room {
  name: string;
  phase: Phase;
  /** Of a countdown or a pause. */
  secondsLeft: number;
  round: number;
  map: string;
  settings: Settings;
  limits: Record<"rounds" | "roundSeconds" | "pauseSeconds" | "players", Bounds>;
  members: Member[];
  maps: MapCard[];
  catchUp: CatchUp;
  awards: Award[];
  /** The ids of this screen's members, by `local`. */
  own: number[];
}

export type Command =
  | { do: "ready"; ready: boolean; local?: number }
  | { do: "character"; character: string; local?: number }
  | { do: "name"; name: string }
  | { do: "join"; character: string }
  | { do: "leave"; local: number }
  | ({ do: "settings" } & Partial<Settings>)
  | { do: "remove"; member: number }
  | { do: "choose"; map?: string; character?: string }
  | { do: "rematch"; warmUp?: boolean }
  | { do: "hold"; held: boolean };

/** In the canvas's pixels, `density` of which make a CSS one. */
export interface Screen extends Size {
  density: number;
  reducedMotion: boolean;
  language: Language;
}

/** Of the canvas. */
export type Pixel = [x: number, y: number];

/** Charges are in per cent. */
export interface FighterGlance {
  seat: number;
  centre: Pixel;
  /** Where the bottom of its name goes; null while it is not to be seen. */
  overHead: Pixel | null;
  isOut: boolean;
  returnSeconds: number;
  attackCharge: number;
  specialCharge: number;
  hasCandle: boolean;
  score: number;
}

export interface Glance {
  secondsLeft: number;
  isRush: boolean;
  /** The seat that has the cherry. */
  holder: number | null;
  fighters: FighterGlance[];
}
