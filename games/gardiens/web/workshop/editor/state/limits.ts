import { bytesOf, type Workshop } from "games/gardiens/web/workshop/module/workshop";
import type { JsonValue, Keys } from "web/json_edits";
import { type FormField, fieldAt } from "web/module/form";

/** The least of everything, so that the format describes even what the level lacks. */
const specimen = {
  chemin: [{}, {}],
  socles: [{}],
  soclesBonus: [{}],
  lanternes: [{}],
  etangs: [{}],
  chateau: {},
  didacticiel: { lecons: [""], presenter: [""] },
  vagues: [[{}]],
};

/** The bounds, choices and defaults of the level format, for a map of one size. */
export class Limits {
  readonly #root: FormField | undefined;

  constructor(workshop: Workshop, largeur: number, hauteur: number) {
    const level = { ...specimen, largeur, hauteur };
    this.#root = workshop.call("form", { name: "level" }, bytesOf(level)).form?.root;
  }

  /** Of a value, of a list's size or of a text's length. */
  range(keys: Keys): { min: number; max: number } {
    const range = this.#field(keys)?.range;
    if (!range) throw new Error(`The level format gives no range for ${keys.join(".")}`);
    return { min: range.min, max: range.max };
  }

  clamp(keys: Keys, value: number): number {
    const { min, max } = this.range(keys);
    return Math.min(max, Math.max(min, value));
  }

  isWhole(keys: Keys): boolean {
    return this.#field(keys)?.kind === "integer";
  }

  choices(keys: Keys): string[] {
    return this.#field(keys)?.choices ?? [];
  }

  fallback(keys: Keys): JsonValue {
    return this.#field(keys)?.value ?? null;
  }

  #field(keys: Keys): FormField | undefined {
    const ofFirstItem = keys.map((key) => (typeof key === "number" ? 0 : key));
    return fieldAt(this.#root, ofFirstItem);
  }
}
