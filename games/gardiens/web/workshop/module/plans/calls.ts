import type { Point } from "games/gardiens/web/module/types";
import type { None } from "web/module/wasm_module";

/** Lengths are in cells. */
export interface Survey {
  pathHalfWidth: number;
  pedestalRadius: number;
  castleRadius: number;
  /** Of the new guardians that the level offers, each once, the shortest first. */
  ranges: number[];
  /** Of each written wave: the life that arrives, weighted by its speed. */
  threats: number[];
}

export interface PlanCalls {
  /** A level's bytes go with it. It makes what it can of one that has errors. */
  surveyLevel: [None, Survey];
  /** The centre of the castle whose gate ends that path. Null for an empty one. */
  placeCastle: [{ path: Point[] }, Point | null];
}
