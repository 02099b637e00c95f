import type { Gouter } from "games/gouter/web/module/gouter";
import { screenClock, type Tick } from "web/module/clock";

/** What a clock drives. */
export interface Driven {
  tick: Tick;
  gouter: Gouter;
}

declare global {
  /** Set before the page starts, it replaces the screen's clock. Tests and benchmarks do. */
  var gouterClock: ((page: Driven) => void) | undefined;
}

export const startClock = globalThis.gouterClock ?? screenClock;
