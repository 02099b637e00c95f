// Whatever flies, bursts or floats over the table for a moment. sparks_layer.tsx draws them.
import { signal } from "@preact/signals";
import type { PicturedCard } from "games/camping/web/cards/deck";
import type { Spot } from "games/camping/web/show/places";
import { isMotionReduced } from "web/options/options";

export type Shower = "dust" | "stars" | "debris" | "drops" | "paper" | "confetti";

export type Spark = { at: Spot } & (
  | { kind: Shower | "bolt" | "rain" | "straw" }
  | { kind: "bang" | "gain" | "loss"; text: string }
  | { kind: "boule"; to: Spot }
  /** It vanishes into its target, unless it is going back to the hand. */
  | { kind: "card" | "card-back"; to: Spot; card: PicturedCard }
);

export type LiveSpark = Spark & { id: number; milliseconds: number };

export class Sparks {
  readonly live = signal<readonly LiveSpark[]>([]);
  #lastId = 0;

  add(spark: Spark, milliseconds = 750): void {
    if (isMotionReduced.peek()) return;
    const added = { ...spark, milliseconds, id: ++this.#lastId };
    this.live.value = [...this.live.peek(), added];
    setTimeout(() => {
      this.live.value = this.live.peek().filter((other) => other !== added);
    }, milliseconds);
  }
}
