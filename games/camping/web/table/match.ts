// One game, from the person's side: their moves, the opponent's answers, and the save after each.
import { signal } from "@preact/signals";
import type { App } from "games/camping/web/app";
import type { Deck } from "games/camping/web/cards/deck";
import type { Camper, GameEvent, Move, Rules, Table, Trial, View } from "games/camping/web/module/types";
import { castOf } from "games/camping/web/show/cast";
import type { Spot } from "games/camping/web/show/places";
import { Show } from "games/camping/web/show/show";
import { type SavedGame, savedGame } from "games/camping/web/store/saved_game";
import { narrate } from "games/camping/web/table/narration";
import { wholeSlot } from "web/saves/slot";

/** Of the log that screen readers follow. */
const linesKept = 6;
/** The table is seen before the opponent's first move. */
const openingMilliseconds = 900;
/** Of a full glass: from there on, it shows. */
const tipsyShare = 0.7;

export class Match {
  readonly rules: Rules;
  readonly show: Show;
  /** "showing" covers the opponent's turns. */
  readonly phase = signal<"choosing" | "showing" | "over">("showing");
  readonly log = signal<readonly { id: number; text: string }[]>([]);
  /** What the move before did, if it was the opponent's. */
  readonly redsLastMove = signal<readonly GameEvent[] | null>(null);
  readonly #app: Pick<App, "camping" | "thinker">;
  readonly #slot = wholeSlot(savedGame);
  /** As the rules have it: the show lags behind. */
  #view: View;
  #hasLeft = false;

  constructor(
    app: Pick<App, "camping" | "thinker" | "sound">,
    { rules, view }: Table,
    readonly deck: Deck,
    readonly seating: Omit<SavedGame, "recording">,
  ) {
    this.#app = app;
    this.rules = rules;
    this.#view = view;
    this.show = new Show(view, deck, castOf(seating.opponent, app.sound), app.sound);
    deck.preload();
    app.sound.setMood(view.stakes > 1 ? "high-season" : "game");
    this.#save();
    if (view.turn === 1) for (const actor of Object.values(this.show.cast)) actor.react("hello");
    void this.#carryOn(this.show.wait(view.toMove === "red" ? openingMilliseconds : 0));
  }

  /** What a move of the person's would do. Only while they are choosing. */
  preview(move: Move): Trial {
    return this.#app.camping.call("preview", move);
  }

  /** A move that `preview` accepts. */
  play(move: Move, dropped?: Spot): void {
    this.phase.value = "showing";
    void this.#carryOn(this.#make(move, dropped));
  }

  /** Whether, on screen, a camper's special move is not far off. */
  isTipsy(camper: Camper): boolean {
    return this.show.shown.value.campers[camper].glass >= tipsyShare * this.rules.fullGlass;
  }

  leave(): void {
    this.#hasLeft = true;
    this.#slot.release();
    this.show.stop();
  }

  /** The opponent thinks while the move before is being shown. */
  async #carryOn(firstShowing: Promise<void>): Promise<void> {
    let showing = firstShowing;
    while (this.#view.toMove === "red" && !this.#view.outcome) {
      const [move] = await Promise.all([this.#think(), showing]);
      if (this.#hasLeft) return;
      showing = this.#make(move);
    }
    await showing;
    this.show.isHurried = false;
    this.phase.value = this.#view.outcome ? "over" : "choosing";
  }

  #think(): Promise<Move> {
    const { opponent, seed } = this.seating;
    const observation = this.#app.camping.call("observe", {});
    return this.#app.thinker.think({ bot: opponent, observation, seed: (seed + this.#view.turn) >>> 0 });
  }

  /** The move is made and saved at once. The promise is for its showing. */
  #make(move: Move, dropped?: Spot): Promise<void> {
    const { refusal, events, view } = this.#app.camping.call("play", move);
    if (refusal) throw new Error(`A checked move was refused: ${refusal}`);
    this.redsLastMove.value = this.#view.toMove === "red" ? events : null;
    this.#view = view;
    this.#save();
    const log = this.log.peek();
    const line = { id: (log.at(-1)?.id ?? 0) + 1, text: narrate(events, this) };
    this.log.value = [...log, line].slice(-linesKept);
    return this.show.play(events, view, dropped);
  }

  #save(): void {
    if (this.#view.outcome) this.#slot.save(null);
    else this.#slot.save({ ...this.seating, recording: this.#app.camping.call("recording", {}) });
  }
}
