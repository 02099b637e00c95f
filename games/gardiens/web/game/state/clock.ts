import type { Gardiens } from "games/gardiens/web/module/gardiens";
import { screenClock, type Tick } from "web/module/clock";

/** What a clock drives. */
export interface Driven {
  tick: Tick;
  gardiens: Gardiens;
}

export type Clock = (page: Driven) => void;

declare global {
  /** Set before the page starts, it replaces the screen's clock. Tests and benchmarks do. */
  var gardiensClock: Clock | undefined;
}

export const startClock: Clock = globalThis.gardiensClock ?? screenClock;
