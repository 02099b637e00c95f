// The calls of this folder, for the workshops of lights, textures and models.
import type { Ambiance, Era } from "games/gardiens/web/module/types";
import type { None } from "web/module/wasm_module";

export const visions = ["usual", "deuteranopia", "protanopia", "tritanopia"] as const;
export type Vision = (typeof visions)[number];
export type View = "game" | "cinema" | "road" | "pedestal" | "castle" | "tree" | "pond";

export interface Size {
  width: number;
  height: number;
}

export interface Shot {
  /** An exhibition is a game that plays itself. A moment is the one that the commands photograph. */
  cast: "nobody" | "exhibition" | "moment" | "parade";
  /** The model that a parade is sure to have. */
  star: number;
  ambiance: Ambiance;
  view: View;
}

export interface Filter {
  vision: Vision;
  zebras: boolean;
}

export type SceneFacts = Size & Record<"burntAbove" | "blockedBelow" | "mostBurnt" | "mostBlocked", number>;

export interface Exposure {
  burnt: number;
  burntSpots: number;
  blocked: number;
  meanLuma: number;
  isBurnt: boolean;
  isBlocked: boolean;
}

export interface TextureFacts
  extends Record<"tileSide" | "leastClumping" | "mostSeams" | "leastRoadGap", number> {
  names: Record<Era, string[]>;
}

export interface Grain {
  clumping: number;
  /** Both are null for a cartoon ground, which has no tiles. */
  seams: number | null;
  aspects: number | null;
  contrast: number;
  colors: number;
  meanLuma: number;
  isGround: boolean;
  isStatic: boolean;
  showsSeams: boolean;
  repeats: boolean;
}

export interface RoadGap {
  gap: number;
  standsOut: boolean;
}

export interface Model {
  role: "monster" | "guardian" | "hero" | "pedestal";
  id: string;
  level: number;
}

export interface ModelFacts {
  models: Model[];
  gear: string[];
  redBelow: number;
  warningBelow: number;
}

export interface Gap {
  deltaE: number;
  standing: "good" | "warning" | "bad";
}

export interface Reading extends Record<"usual" | "redGreen" | "blueYellow" | "worst", Gap> {
  id: string;
  level: number;
  ambiance: Ambiance;
  heightPixels: number;
  lookalike: { id: string; deltaE: number; sizeRatio: number } | null;
  /** Where it stands in the parade's picture. */
  box: Size & { x: number; y: number };
}

/** An answer with a `Size` comes with that many pixels. */
export interface PictureCalls {
  describeScenes: [None, SceneFacts];
  /** `level` names a file that was put. It also reads the art's files again, and rebuilds what changed. */
  stageScene: [{ level: string; era: Era }, null];
  /** Those of the staged level and era. It needs a canvas, as do all from here to `advanceModelTour`. */
  sceneViews: [None, { id: View; texelPixels: number }[]];
  /** Lets time go by, then draws off screen. */
  exposeScene: [Shot & { seconds: number }, null];
  /** Puts what was last exposed on the canvas, which has the size of `SceneFacts`. */
  showScene: [Filter, null];
  /** Asks the GPU for a copy of what was last exposed. */
  orderPrint: [Filter & { width: number }, null];
  cancelPrints: [None, null];
  /** Either takes the oldest print ordered. Null until it is ready: ask again in a later task. */
  collectPrint: [None, Size | null];
  collectExposure: [None, Exposure | null];
  /** Null stands for all of them. */
  startModelTour: [{ model: number | null; ambiance: Ambiance | null }, null];
  /** One small step. After the last, `readings` is how many `modelReading` has. */
  advanceModelTour: [None, { progress: number; isWaiting: boolean; readings: number | null }];
  /** The plate is the model's box, above its silhouette in white. */
  modelReading: [{ index: number }, Reading & { plate: Size }];
  describeModels: [None, ModelFacts];

  describeTextures: [None, TextureFacts];
  studyTexture: [{ era: Era; texture: string }, Grain & { sample: Size }];
  studyRoad: [{ era: Era }, RoadGap];
}
