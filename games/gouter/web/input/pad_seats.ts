// Which gamepad plays whom. The first shares the keyboard's character; each other one brings its own.
import { type Signal, signal } from "@preact/signals";
import type { Pad } from "games/gouter/web/input/gamepads";
import type { Connection } from "games/gouter/web/party/connection";

/** Kept in the tab's history entry beside its token, so that a reload gives each gamepad its player back. */
interface Seating {
  shared?: number | undefined;
  members?: [pad: number, member: number][];
}

export class PadSeats {
  /** The index of the gamepad that shares the keyboard's character. */
  readonly shared: Signal<number | undefined>;
  /** The others' members, by gamepad. */
  readonly #members: Map<number, number>;
  /** A browser shows no gamepad to a new page until one is pressed: only those seen can be unplugged. */
  #plugged: number[] = [];
  /** Those that have asked the host for a member. */
  readonly #waiting = new Set<number>();

  constructor(
    readonly connection: Connection,
    readonly characterIds: string[],
  ) {
    const kept: Seating = history.state?.seating ?? {};
    this.shared = signal(kept.shared);
    this.#members = new Map(kept.members);
  }

  hasGamepad(local: number): boolean {
    return this.#plugged.some((index) => this.localOf(index) === local);
  }

  /** Undefined for a gamepad that plays nobody. */
  localOf(index: number): number | undefined {
    if (index === this.shared.peek()) return 0;
    const local = this.connection.room.peek()?.own.indexOf(this.#members.get(index) ?? -1) ?? -1;
    return local < 0 ? undefined : local;
  }

  /** Seats the gamepads that ask, and returns those that were seated before: the asking does nothing else. */
  update(pads: Pad[]): Pad[] {
    const plugged = pads.map(({ index }) => index);
    for (const index of this.#plugged) if (!plugged.includes(index)) this.#unplug(index);
    this.#plugged = plugged;

    const seated = pads.filter(({ index }) => this.localOf(index) !== undefined);
    for (const { index, pressed } of pads) {
      if (this.localOf(index) !== undefined || (pressed.length === 0 && !this.#waiting.has(index))) continue;
      const unplayed = this.#unplayedMember();
      if (unplayed !== undefined) {
        this.#members.set(index, unplayed);
        this.#waiting.delete(index);
      } else if (this.shared.peek() === undefined && !this.#waiting.has(index)) this.shared.value = index;
      else if (pressed.includes("a") || pressed.includes("start")) this.#join(index);
      this.#keep();
    }
    return seated;
  }

  /** Leaves the first character to the keyboard, and gives its gamepad another. */
  split(): void {
    const index = this.shared.peek();
    this.shared.value = undefined;
    if (index !== undefined) this.#join(index);
  }

  #keep(): void {
    const seating: Seating = { shared: this.shared.peek(), members: [...this.#members] };
    // Browsers limit how often an entry may be replaced.
    if (JSON.stringify(seating) === JSON.stringify(history.state?.seating)) return;
    history.replaceState({ ...history.state, seating }, "");
  }

  /** One that has just joined, or whose gamepad was unplugged. */
  #unplayedMember(): number | undefined {
    const played = [...this.#members.values()];
    return this.connection.room.peek()?.own.find((member, local) => local > 0 && !played.includes(member));
  }

  #join(index: number): void {
    const taken = this.connection.room.peek()?.members.map(({ character }) => character) ?? [];
    const character = this.characterIds.find((id) => !taken.includes(id)) ?? this.characterIds[0] ?? "";
    this.#waiting.add(index);
    this.connection.command({ do: "join", character });
  }

  /** In a match its character waits for it; in the warm-up it would keep everyone waiting. */
  #unplug(index: number): void {
    const local = this.localOf(index);
    if (local === 0) this.shared.value = undefined;
    else if (local && this.connection.room.peek()?.phase === "warm-up")
      this.connection.command({ do: "leave", local });
    this.#members.delete(index);
    this.#waiting.delete(index);
    this.#keep();
  }
}
