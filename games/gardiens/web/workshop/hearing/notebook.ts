// Results, kept by what they were made from: an edit costs only those that it touches, and an undo none.
import { effect, signal } from "@preact/signals";

export interface Study<Value> {
  /** Its place on the page. While a new result is awaited, the place shows its last. */
  place: string;
  /** Stands for all that the result depends on. */
  key: string;
  /** Long work looks at `isWanted` between its slices, and gives up with undefined. */
  work(isWanted: () => boolean): Promise<Value | undefined>;
}

type Outcome = { value: unknown } | { failure: unknown };

const mostKept = 500;
/** A slider that never rests would cancel everything: after this long, one study may finish. */
const patienceMilliseconds = 150;

export class Notebook {
  readonly #revision = signal(0);
  /** The least recently read come first. */
  readonly #outcomes = new Map<string, Outcome>();
  readonly #lastShown = new Map<string, unknown>();

  /** Its result, or else the last that its place had. */
  read<Value>(study: Study<Value>): Value | undefined {
    const outcome = this.#outcomeOf(study);
    if (outcome) this.#lastShown.set(study.place, "value" in outcome ? outcome.value : undefined);
    return this.#lastShown.get(study.place) as Value | undefined;
  }

  isDone(study: Study<unknown>): boolean {
    return this.#outcomeOf(study) !== undefined;
  }

  failureOf(study: Study<unknown>): unknown {
    const outcome = this.#outcomeOf(study);
    return outcome && "failure" in outcome ? outcome.failure : undefined;
  }

  /** From now on, works on the first of `agenda` that has no result. It may read signals. */
  workThrough(agenda: () => Study<unknown>[]): void {
    let next: Study<unknown> | undefined;
    let starved: { place: string; since: number } | undefined;
    const isBusy = signal(false);
    effect(() => {
      next = agenda().filter((study) => !this.isDone(study))[0];
      if (!next) starved = undefined;
      if (!next || isBusy.value) return;
      const { key, place } = next;
      if (starved?.place !== place) starved = { place, since: performance.now() };
      const isOverdue = performance.now() - starved.since > patienceMilliseconds;
      isBusy.value = true;
      this.#carryOut(next, () => next?.key === key || (isOverdue && next?.place === place)).then(() => {
        if (this.#outcomes.has(key)) starved = undefined;
        isBusy.value = false;
      });
    });
  }

  async #carryOut(study: Study<unknown>, isWanted: () => boolean): Promise<void> {
    try {
      const value = await study.work(isWanted);
      if (value === undefined) return;
      this.#outcomes.set(study.key, { value });
      this.#lastShown.set(study.place, value);
    } catch (failure) {
      this.#outcomes.set(study.key, { failure });
    }
    for (const key of [...this.#outcomes.keys()].slice(0, -mostKept)) this.#outcomes.delete(key);
    this.#revision.value++;
  }

  #outcomeOf({ key }: Study<unknown>): Outcome | undefined {
    this.#revision.value;
    const outcome = this.#outcomes.get(key);
    if (outcome && this.#outcomes.delete(key)) this.#outcomes.set(key, outcome);
    return outcome;
  }
}

const printsByText = new Map<string, string>();
const printsByObject = new WeakMap<object, string>();

/** Short, and the same for equal JSON values. Parts that an edit has left alone are not read again. */
export function fingerprint(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "";
  let print = printsByObject.get(value);
  if (print === undefined) {
    const text = JSON.stringify(Object.entries(value).map(([key, part]) => [key, fingerprint(part)]));
    print = printsByText.get(text) ?? `#${printsByText.size}`;
    printsByText.set(text, print);
    printsByObject.set(value, print);
  }
  return print;
}
