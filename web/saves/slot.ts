// One tab's hold on the place where an unfinished game is saved. A tab writes only over what it
// has itself read or written there, so that two tabs never overwrite each other's game.
import { batch, computed, signal, untracked } from "@preact/signals";
import type { Store } from "web/storage";

interface Recorded {
  recording: string;
}

/** Where a game lies in a store's value. */
interface Place<Game, Whole> {
  store: Store<Whole>;
  find(whole: Whole): Game | null;
  put(whole: Whole, game: Game | null): Whole;
}

/** That of the game on the page, if there is one. */
export const heldSlot = signal<Pick<Slot<Recorded>, "isOvertaken" | "isKept" | "insist"> | null>(null);

export class Slot<Game extends Recorded, Whole = Game | null> {
  readonly #place: Place<Game, Whole>;
  readonly #mine;
  /** The last recording of ours that the browser took: it lags behind `#mine` while storage is full. */
  #taken: string | undefined;
  readonly #topic = Symbol();

  /** Whether another tab's game is there, so that this one is not being saved. */
  readonly isOvertaken = computed(() => {
    const [stored, mine] = [this.#stored, this.#mine.value];
    return stored !== null && mine !== null && stored.recording !== mine.recording;
  });

  /** Takes over what is there now: the player has chosen to resume it, or to replace it. */
  constructor(place: Place<Game, Whole>) {
    this.#place = place;
    this.#mine = signal(this.#stored);
    this.#taken = this.#stored?.recording;
    heldSlot.value = this;
  }

  get isKept(): boolean {
    return this.#place.store.isKept && !this.isOvertaken.value;
  }

  /** Null once the game is over. */
  save(game: Game | null): void {
    const { store, find, put } = this.#place;
    const before = this.#mine.peek()?.recording;
    if (untracked(() => store.isKept && this.#stored?.recording === before)) this.#taken = before;
    const ours = [undefined, this.#taken, before];
    batch(() => {
      this.#mine.value = game;
      store.update(
        (whole) => (ours.includes(find(whole)?.recording) ? put(whole, game) : whole),
        this.#topic,
      );
    });
  }

  /** Saves this tab's game over the other's. Only the player may ask for this. */
  insist(): void {
    this.#taken = this.#stored?.recording;
    this.save(this.#mine.peek());
  }

  release(): void {
    if (heldSlot.peek() === this) heldSlot.value = null;
  }

  get #stored(): Game | null {
    return this.#place.find(this.#place.store.value);
  }
}

/** For a store that holds one game, or null. */
export function wholeSlot<Game extends Recorded>(store: Store<Game | null>): Slot<Game> {
  return new Slot({ store, find: (game) => game, put: (_, game) => game });
}
