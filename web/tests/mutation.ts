// Seeded changes to bytes and to JSON, for the property tests of the pages' own readers.
import type { JsonValue } from "web/json_edits";

const oddValues: JsonValue[] = [null, true, 0, -1, 0.5, 1e308, "", "0", "é", [], {}, [[]], { length: 1 }];
const oddKeys = ["__proto__", "constructor", "toString", "length", "0", ""];

export class Mutator {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 to `count` less one. */
  below(count: number): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * count);
  }

  #anyOf<Item>(items: Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** With a few bytes changed, dropped or repeated, or else cut short. */
  bytes(original: Uint8Array): Uint8Array<ArrayBuffer> {
    const bytes = [...original];
    for (let changes = 1 + this.below(3); changes > 0; changes--) {
      const at = this.below(bytes.length);
      this.#anyOf<() => unknown>([
        () => bytes.splice(at, 1, this.below(256)),
        () => bytes.splice(at, 1, (bytes[at] ?? 0) ^ (1 << this.below(8))),
        () => bytes.fill(this.#anyOf([0, 0x7f, 0xff]), at, at + 4),
        () => bytes.splice(at, this.below(8)),
        () => bytes.splice(at, 0, ...bytes.slice(at, at + this.below(64))),
        () => bytes.splice(at),
      ])();
    }
    return Uint8Array.from(bytes);
  }

  text(original: string): string {
    return Buffer.from(this.bytes(Buffer.from(original, "latin1"))).toString("latin1");
  }

  /** A copy in which one value is of another type, or one member is dropped or added. */
  json(value: JsonValue): JsonValue {
    if (typeof value !== "object" || value === null || this.below(8) === 0) return this.#anyOf(oddValues);
    const members = Object.entries(value);
    const at = this.below(members.length);
    const member = members[at];
    const change = this.below(6);
    if (!member || change === 0) members.splice(at, 0, [this.#anyOf(oddKeys), this.#anyOf(oddValues)]);
    else if (change === 1) members.splice(at, 1);
    else member[1] = this.json(member[1]);
    return Array.isArray(value) ? members.map(([, item]) => item) : Object.fromEntries(members);
  }
}
