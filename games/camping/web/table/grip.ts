// The card that the person holds, by pointer or by key, and what they aim it at.
import { batch, computed, signal } from "@preact/signals";
import type { Camper, GameEvent, Refusal, Target } from "games/camping/web/module/types";
import { type Spot, spotOf } from "games/camping/web/show/places";
import type { Match } from "games/camping/web/table/match";

/** Why nothing happened. */
export type Objection = Refusal | "not-your-turn" | "no-card-held";

const returnMilliseconds = 280;

export class Grip {
  /** The place in the hand of the card held. */
  readonly slot = signal<number | null>(null);
  /** Where that card is, while it is dragged. */
  readonly dragged = signal<Spot | null>(null);
  readonly isDragging = computed(() => this.dragged.value !== null);
  /** The slot of a card on its way back. */
  readonly returning = signal<number | null>(null);
  readonly aim = signal<Target | null>(null);
  /** A new object each time, so that a second refusal is shown anew. */
  readonly objection = signal<{ code: Objection; target: Target } | null>(null);
  /** Whose special move the person has asked about. */
  readonly asked = signal<Camper | null>(null);

  /** Where the card held may go. */
  readonly targets = computed<readonly Target[]>(() => {
    const slot = this.slot.value;
    if (slot === null || this.match.phase.value !== "choosing") return [];
    return this.match.show.shown.value.hand[slot]?.targets ?? [];
  });

  /** What it would do where it is aimed. */
  readonly forecast = computed<readonly GameEvent[]>(() => {
    const [slot, target] = [this.slot.value, this.aim.value];
    if (slot === null || target === null || !this.targets.value.includes(target)) return [];
    return this.match.preview({ slot, target }).events;
  });

  constructor(readonly match: Match) {}

  /** Whoever reaches for a card has seen enough of the opponent's turn. */
  take(slot: number): void {
    const { show, phase } = this.match;
    if (slot === this.slot.peek() || slot === show.emptySlot.peek()) return;
    if (phase.peek() === "showing") show.isHurried = true;
    this.slot.value = slot;
    this.objection.value = null;
    this.asked.value = null;
    void show.sound.play("pick");
  }

  /** A second time puts the answer away. */
  askAbout(camper: Camper): void {
    batch(() => {
      this.objection.value = null;
      this.asked.value = this.asked.peek() === camper ? null : camper;
    });
  }

  /** A dragged card flies back to the hand. */
  release(): void {
    const [slot, at] = [this.slot.peek(), this.dragged.peek()];
    this.#letGo();
    const { show, deck } = this.match;
    const held = slot === null ? undefined : show.shown.peek().hand[slot];
    if (slot === null || !held || !at) return;
    show.sparks.add(
      { kind: "card-back", card: deck.at(held.card), at, to: spotOf(`slot-${slot}`) },
      returnMilliseconds,
    );
    this.returning.value = slot;
    setTimeout(() => {
      if (this.returning.peek() === slot) this.returning.value = null;
    }, returnMilliseconds);
  }

  /** Gives whether the card was played. Refused, a tapped card stays held and a dragged one flies back. */
  playOn(target: Target): boolean {
    const slot = this.slot.peek();
    if (slot === null && (target === "own-glass" || target === "enemy-glass")) {
      this.askAbout(target === "own-glass" ? "blue" : "red");
      return false;
    }
    this.asked.value = null;
    if (slot === null) return this.#object("no-card-held", target);
    if (this.match.phase.peek() !== "choosing") return this.#object("not-your-turn", target);
    const { refusal } = this.match.preview({ slot, target });
    if (refusal) return this.#object(refusal, target);
    const dropped = this.dragged.peek() ?? undefined;
    batch(() => {
      this.#letGo();
      this.objection.value = null;
      this.match.play({ slot, target }, dropped);
    });
    return true;
  }

  #object(code: Objection, target: Target): false {
    this.objection.value = { code, target };
    void this.match.show.sound.play("refuse");
    if (this.dragged.peek()) this.release();
    return false;
  }

  #letGo(): void {
    batch(() => {
      this.slot.value = null;
      this.dragged.value = null;
    });
  }
}
