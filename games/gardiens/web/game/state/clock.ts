import type { Gardiens } from "games/gardiens/web/module/gardiens";

/** What a clock drives. */
export interface Driven {
  tick(seconds: number, draw: boolean): void;
  gardiens: Gardiens;
}

export type Clock = (page: Driven) => void;

declare global {
  /** Set before the page starts, it replaces the screen's clock. Tests and benchmarks do. */
  var gardiensClock: Clock | undefined;
}

const screenClock: Clock = ({ tick }) => {
  let last: number | undefined;
  const onFrame = (now: number) => {
    tick((now - (last ?? now)) / 1000, true);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
};

export const startClock: Clock = globalThis.gardiensClock ?? screenClock;
