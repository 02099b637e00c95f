// Which gamepad plays whom. The first shares the keyboard's character; each other one brings its own.
import { signal } from "@preact/signals";
import type { Pad } from "games/gouter/web/input/gamepads";
import type { Connection } from "games/gouter/web/party/connection";

export class PadSeats {
  /** The index of the gamepad that shares the keyboard's character. */
  readonly shared = signal<number | undefined>(undefined);
  /** The others' members, by gamepad. */
  readonly #members = new Map<number, number>();
  /** Those that have asked the host for a member. */
  readonly #waiting = new Set<number>();

  constructor(
    readonly connection: Connection,
    readonly characterIds: string[],
  ) {}

  /** Undefined for a gamepad that plays nobody. */
  localOf(index: number): number | undefined {
    if (index === this.shared.peek()) return 0;
    const local = this.connection.room.peek()?.own.indexOf(this.#members.get(index) ?? -1) ?? -1;
    return local < 0 ? undefined : local;
  }

  /** Seats the gamepads that ask, and returns those that were seated before: the asking does nothing else. */
  update(pads: Pad[]): Pad[] {
    for (const index of [this.shared.peek(), ...this.#members.keys()]) {
      if (index !== undefined && !pads.some((pad) => pad.index === index)) this.#unplug(index);
    }
    const seated = pads.filter(({ index }) => this.localOf(index) !== undefined);
    for (const { index, pressed } of pads) {
      if (this.localOf(index) !== undefined || (pressed.length === 0 && !this.#waiting.has(index))) continue;
      const unplayed = this.#unplayedMember();
      if (unplayed !== undefined) {
        this.#members.set(index, unplayed);
        this.#waiting.delete(index);
      } else if (this.shared.peek() === undefined && !this.#waiting.has(index)) this.shared.value = index;
      else if (pressed.includes("a") || pressed.includes("start")) this.#join(index);
    }
    return seated;
  }

  /** Leaves the first character to the keyboard, and gives its gamepad another. */
  split(): void {
    const index = this.shared.peek();
    this.shared.value = undefined;
    if (index !== undefined) this.#join(index);
  }

  /** One that has just joined, or that a reload has brought back. */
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
  }
}
