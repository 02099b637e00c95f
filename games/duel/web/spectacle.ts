// What passes over the scene on the show's cues: cards in flight, numbers, the turn's banner.
import { signal } from "@preact/signals";
import type { Cue, Entry, Pixel } from "games/duel/web/module/types";

export interface Passing {
  key: number;
  entry: Entry;
  pixel: Pixel;
  /** Below 0, it waits for another to leave its place. */
  age: number;
  seconds: number;
}

const lifetimes: Partial<Record<Entry["kind"], number>> = {
  turn: 1.5,
  hurt: 1.4,
  healed: 1.4,
  status: 1.4,
  talent: 1.4,
  die: 1.6,
};
const spacingSeconds = 0.55;
const crowdingPixels = 24;

function lifetimeOf({ moment, entry, seconds }: Cue): number {
  if (entry?.kind === "cast") return moment === "card-flies" ? seconds : 0;
  return (entry && moment === "shown" && lifetimes[entry.kind]) || 0;
}

export class Spectacle {
  readonly passing = signal<Passing[]>([]);
  #nextKey = 0;

  tick(seconds: number, cues: Cue[]): void {
    if (cues.length === 0 && this.passing.peek().length === 0) return;
    const passing = this.passing
      .peek()
      .map((each) => ({ ...each, age: each.age + seconds }))
      .filter((each) => each.age < each.seconds);
    for (const cue of cues) {
      const { entry, pixel } = cue;
      const lifetime = lifetimeOf(cue);
      if (!entry || lifetime <= 0) continue;
      const age = entry.kind === "cast" || entry.kind === "turn" ? 0 : this.#ageBehind(passing, pixel);
      passing.push({ key: this.#nextKey++, entry, pixel, age, seconds: lifetime });
    }
    this.passing.value = passing;
  }

  clear(): void {
    this.passing.value = [];
  }

  #ageBehind(passing: Passing[], [x, y]: Pixel): number {
    const near = passing.filter(
      ({ entry, pixel }) => entry.kind !== "cast" && Math.hypot(pixel[0] - x, pixel[1] - y) < crowdingPixels,
    );
    return Math.min(0, ...near.map(({ age }) => age - spacingSeconds));
  }
}
