// The map editor's calls and their values. Places are in pixels of cake.
import type { Bounds, Size } from "games/gouter/web/module/types";
import type { Text } from "web/language";
import type { None } from "web/module/wasm_module";
import type { Report } from "web/problems";

export type Point = [x: number, y: number];

export const modifiers = ["wind", "random-cracks"] as const;
export type Modifier = (typeof modifiers)[number];

export const items = ["candle", "smarties", "whisk"] as const;
export type Item = (typeof items)[number];

/** What the page changes of map.json. It hands the other keys back as they came. */
export interface Sheet {
  id: string;
  name: Text;
  size: [width: number, height: number];
  spawns: Point[];
  cherrySpawn: Point;
  custard: { startY: number; speed: number; finalRushSpeed: number };
  items: { interval: [min: number, max: number]; weights: Record<Item, number> };
  modifiers: Modifier[];
}

export interface Swatch {
  /** 0 is the void, which has no name. */
  id: number;
  name: Text;
  color: [red: number, green: number, blue: number];
}

type Bounded =
  | "brush"
  | "name"
  | "spawns"
  | "items.interval[]"
  | `custard.${keyof Sheet["custard"]}`
  | `items.weights.${Item}`;

export interface EditorFacts {
  materials: Swatch[];
  ranges: Record<Bounded, Bounds>;
  fighterRadius: number;
}

export interface Mark {
  shape: "line" | "box" | "oval" | "flood";
  from: Point;
  to: Point;
  radius: number;
  material: number;
  isMirrored: boolean;
  isInlaid: boolean;
}

export interface DraftStep {
  sheet: Sheet;
  wall: number;
  canUndo: boolean;
  canRedo: boolean;
}

export interface Inspection extends Report {
  finalCustardY: number;
  /** Of a picture to lay over the whole map. Null when nothing would fall. */
  falls: Size | null;
}

export interface EditorCalls {
  editorFacts: [None, EditorFacts];
  /** The terrain's runs go with this call and the next. */
  isDraft: [{ sheet: unknown }, boolean];
  /** Without a sheet, a small cake to start from. The calls that follow need a draft. */
  openDraft: [{ sheet?: unknown }, null];
  markDraft: [Mark, null];
  /** A sheet with an error changes nothing. A new name brings a new id. */
  setDraftSheet: [{ sheet: Sheet }, Report];
  setDraftWall: [{ wall: number }, null];
  /** Makes one step of the changes since the last. The terrain's runs come with the answer. */
  endDraftStep: [{ move: "stay" | "undo" | "redo" }, DraftStep];
  inspectDraft: [None, Inspection];
  /** The text of map.json. The material of each pixel comes with it. */
  writeDraft: [None, string];
  /** `zoom` is in the canvas's pixels. */
  aimAtDraft: [{ centre: Point; zoom: number }, null];
}
