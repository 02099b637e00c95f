import type { App } from "games/duel/web/app";
import type { Duel } from "games/duel/web/module/duel";
import { screenClock, type Tick } from "web/module/clock";

/** What a clock drives. */
export interface Driven {
  tick: Tick;
  duel: Duel;
  app: App;
}

declare global {
  /** Set before the page starts, it replaces the screen's clock. Tests and benchmarks do. */
  var duelClock: ((page: Driven) => void) | undefined;
}

export const startClock = globalThis.duelClock ?? screenClock;
