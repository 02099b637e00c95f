// Plays the rules' events one after the other, over the game as it is on screen.
import { type Signal, signal } from "@preact/signals";
import type { Deck } from "games/camping/web/cards/deck";
import type {
  Camper,
  CamperView,
  GameEvent,
  GlassCause,
  PitchCause,
  Target,
  View,
} from "games/camping/web/module/types";
import { rehearsal } from "games/camping/web/rehearsal";
import { type Cast, neighbourOf } from "games/camping/web/show/cast";
import { type Place, panOf, placeOf, type Spot, spotOf } from "games/camping/web/show/places";
import { type Shower, Sparks } from "games/camping/web/show/sparks";
import { options } from "games/camping/web/store/options";
import { tableTexts } from "games/camping/web/table/texts";
import type { Soundtrack } from "web/audio/soundtrack";

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** In milliseconds. An ordinary turn of both campers adds up to a second and a half. */
export const beats = {
  drop: 110,
  flight: 260,
  reveal: 520,
  effect: 220,
  /** Between the pitches of an invasion. */
  ripple: 70,
  bolt: 240,
  boule: 550,
  banner: 1800,
  skip: 500,
  ending: 1300,
};
const hurriedPace = 0.35;

const pitchEffects: Record<PitchCause, { shower: Shower; beat: number }> = {
  settled: { shower: "dust", beat: beats.effect },
  strengthened: { shower: "stars", beat: beats.effect },
  weakened: { shower: "debris", beat: beats.effect },
  cleared: { shower: "debris", beat: beats.effect },
  invaded: { shower: "confetti", beat: beats.ripple },
  storm: { shower: "debris", beat: beats.bolt },
};

const glassShowers: Record<GlassCause, Shower> = {
  poured: "drops",
  drained: "drops",
  drunk: "stars",
  petanque: "drops",
};

export class Show {
  readonly shown: Signal<View>;
  readonly sparks = new Sparks();
  /** The place in the hand whose card has left. */
  readonly emptySlot = signal<number | null>(null);
  /** Changes with each card that the person draws, by slot. */
  readonly draws = signal<Readonly<Record<number, number>>>({});
  readonly redsLastPlay = signal<{ card: number; target: Target; stakes: number } | null>(null);
  readonly banner = signal<EventOf<"special" | "stakes"> | null>(null);
  /** Set while the high season is being explained: it lets the game go on. */
  readonly endLesson = signal<(() => void) | null>(null);
  /** Until it is the person's turn again. */
  isHurried = false;
  #isStopped = false;

  constructor(
    view: View,
    readonly deck: Deck,
    readonly cast: Cast,
    readonly sound: Soundtrack,
  ) {
    this.shown = signal(view);
  }

  /** Ends on `after`. `dropped` is where the person let go of the card, if it was dragged. */
  async play(events: readonly GameEvent[], after: View, dropped?: Spot): Promise<void> {
    for (const event of events) {
      if (this.#isStopped) return;
      // The stakes rise with a new turn, which the sign must not show late.
      if (event.type === "stakes") this.#change({ turn: after.turn, nextStakesTurn: after.nextStakesTurn });
      await this.#stage(event, dropped);
    }
    this.shown.value = after;
  }

  stop(): void {
    this.#isStopped = true;
  }

  async wait(milliseconds: number): Promise<void> {
    const paced = this.#paced(milliseconds);
    if (paced > 0) await new Promise((resolve) => setTimeout(resolve, paced));
  }

  #paced(milliseconds: number): number {
    return milliseconds * (rehearsal.pace ?? 1) * (this.isHurried ? hurriedPace : 1);
  }

  async #stage(event: GameEvent, dropped?: Spot): Promise<void> {
    switch (event.type) {
      case "played":
        return this.#played(event, dropped);
      case "pitch":
        return this.#pitchChanged(event);
      case "glass":
        return this.#glassChanged(event);
      case "special":
        return this.#special(event);
      case "drew":
        return this.#drew(event);
      case "skipped":
        return this.#skipped(event);
      case "stakes":
        return this.#stakesRose(event);
      case "ended":
        return this.#ended(event);
    }
  }

  async #played({ camper, slot, card: index, target }: EventOf<"played">, dropped?: Spot): Promise<void> {
    const card = this.deck.at(index);
    const isOwn = camper === "blue";
    if (isOwn) {
      this.emptySlot.value = slot;
    } else {
      this.redsLastPlay.value = { card: index, target, stakes: this.shown.peek().stakes };
      this.#sound("draw", "last-card");
      await this.wait(beats.reveal);
    }
    const place = placeOf(target, camper);
    const beat = dropped ? beats.drop : beats.flight;
    const at = dropped ?? spotOf(isOwn ? `slot-${slot}` : "last-card");
    this.sparks.add({ kind: "card", card, at, to: spotOf(place) }, this.#paced(beat));
    if (!dropped) this.#sound("throw", place);
    await this.wait(beat);

    if (target === "bin") return this.#binned(camper);
    if (this.sound.has(`card:${card.picture}`)) this.#sound(`card:${card.picture}`, place);
    const occasions = { defense: "settles", attaque: "attacks", bibine: "drinks" } as const;
    this.cast[camper].react(occasions[card.category]);
    if (card.category === "attaque")
      this.cast[neighbourOf(camper)].react(target === "enemy-glass" ? "isDrained" : "isHit");
  }

  async #binned(camper: Camper): Promise<void> {
    this.#sound("bin", "bin");
    this.sparks.add({ kind: "paper", at: spotOf("bin") });
    this.cast[camper].react("bins");
    await this.wait(beats.effect);
  }

  async #pitchChanged({ pitch, owner, strength, cause }: EventOf<"pitch">): Promise<void> {
    const { pitches } = this.shown.peek();
    const change = strength - (pitches[pitch]?.strength ?? 0);
    this.#change({ pitches: pitches.map((other, index) => (index === pitch ? { owner, strength } : other)) });
    const at = spotOf(`pitch-${pitch}`);
    const { shower, beat } = pitchEffects[cause];
    this.#sound(`pitch:${cause}`, `pitch-${pitch}`);
    this.sparks.add({ kind: shower, at });
    if (cause === "storm") this.sparks.add({ kind: "bolt", at }, 500);
    if (cause === "weakened" || cause === "cleared")
      this.sparks.add({ kind: "bang", at, text: tableTexts[cause] }, 600);
    if (cause !== "invaded") this.#count(change, at);
    await this.wait(beat);
  }

  async #glassChanged({ camper, level, cause }: EventOf<"glass">): Promise<void> {
    const change = level - this.shown.peek().campers[camper].glass;
    this.#changeCamper(camper, { glass: level });
    const at = spotOf(`glass-${camper}`);
    this.#sound(`glass:${cause}`, `glass-${camper}`);
    this.sparks.add({ kind: glassShowers[cause], at });
    if (cause === "drained") this.sparks.add({ kind: "straw", at });
    if (cause !== "drunk") this.#count(change, at);
    await this.wait(beats.effect);
  }

  async #special(event: EventOf<"special">): Promise<void> {
    const { camper, special } = event;
    const victim = neighbourOf(camper);
    this.cast[camper].react("special");
    if (special !== "petanque") void this.sound.play(`special:${special}`);
    if (special === "storm")
      this.sparks.add({ kind: "rain", at: spotOf("bin") }, this.#paced(1.5 * beats.banner));
    await this.#announce(event);
    if (special === "petanque") {
      void this.sound.play("special:petanque");
      const flight = { at: spotOf(`portrait-${camper}`), to: spotOf(`glass-${victim}`) };
      this.sparks.add({ kind: "boule", ...flight }, this.#paced(beats.boule));
      await this.wait(beats.boule);
      this.sparks.add({ kind: "bang", at: flight.to, text: tableTexts.shot });
    }
    if (special === "headache") this.sparks.add({ kind: "stars", at: spotOf(`portrait-${victim}`) });
    this.cast[victim].react(({ storm: "isHit", headache: "skips", petanque: "isDrained" } as const)[special]);
  }

  #drew({ camper, slot, card }: EventOf<"drew">): void {
    if (camper !== "blue" || card === null) return;
    const { hand } = this.shown.peek();
    this.#change({ hand: hand.map((held, index) => (index === slot ? { card, targets: [] } : held)) });
    this.draws.value = { ...this.draws.peek(), [slot]: (this.draws.peek()[slot] ?? 0) + 1 };
    this.emptySlot.value = null;
    this.#sound("draw", `slot-${slot}`);
  }

  async #skipped({ camper }: EventOf<"skipped">): Promise<void> {
    this.cast[camper].react("skips");
    this.#sound("skipped", `portrait-${camper}`);
    this.sparks.add({ kind: "bang", at: spotOf(`portrait-${camper}`), text: "Zzz" });
    await this.wait(beats.skip);
  }

  async #stakesRose(event: EventOf<"stakes">): Promise<void> {
    this.#change({ stakes: event.stakes });
    void this.sound.play("stakes");
    this.sound.setMood("high-season");
    if (options.value.knowsHighSeason) return this.#announce(event);
    await new Promise<void>((resolve) => {
      this.endLesson.value = resolve;
    });
    this.endLesson.value = null;
  }

  async #ended({ outcome }: EventOf<"ended">): Promise<void> {
    this.#change({ outcome });
    this.sound.setMood(null);
    void this.sound.play(outcome.winner === "blue" ? "victory" : "defeat");
    if (outcome.winner)
      this.sparks.add({ kind: "confetti", at: spotOf(`portrait-${outcome.winner}`) }, beats.ending);
    await this.wait(beats.ending);
  }

  async #announce(event: EventOf<"special" | "stakes">): Promise<void> {
    this.banner.value = event;
    await this.wait(beats.banner);
    this.banner.value = null;
  }

  #count(change: number, at: Spot): void {
    if (change > 0) this.sparks.add({ kind: "gain", at, text: `+${change}` }, 900);
    if (change < 0) this.sparks.add({ kind: "loss", at, text: `−${-change}` }, 900);
  }

  #sound(effect: string, place: Place): void {
    void this.sound.play(effect, panOf(spotOf(place)));
  }

  #change(change: Partial<View>): void {
    this.shown.value = { ...this.shown.peek(), ...change };
  }

  #changeCamper(camper: Camper, change: Partial<CamperView>): void {
    const { campers } = this.shown.peek();
    this.#change({ campers: { ...campers, [camper]: { ...campers[camper], ...change } } });
  }
}
